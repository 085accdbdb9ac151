"""One file per subcommand, holding a function of the same name."""
