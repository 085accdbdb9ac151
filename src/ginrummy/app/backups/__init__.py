"""All that a player owns, to a file and back. `docs/backups.md` has the format."""
