"""Lessons: positions and moves kept as data, and played through the real rules."""
