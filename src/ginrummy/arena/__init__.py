"""Matches between computer players, their statistics, and the engine protocol."""
