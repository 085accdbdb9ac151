"""The rules: options, rounds, views, showdowns and games."""
