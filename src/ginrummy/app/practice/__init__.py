"""One position at a time: puzzles, drills of one's own mistakes, and trying a move again."""
