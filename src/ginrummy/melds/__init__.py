"""The exact solver: deadwood, layouts and lay-offs."""
