"""Marking finished rounds for the quality of their moves, and the rating that comes of it."""
