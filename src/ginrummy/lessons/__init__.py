"""Lessons: positions and words kept as data, and played through the real rules."""
