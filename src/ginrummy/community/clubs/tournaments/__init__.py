"""A tournament is a log of entries and pairings. With its games, that gives the standings."""
