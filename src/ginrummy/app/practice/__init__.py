"""One position at a time: puzzles from the collection, and from the player's own games."""
