"""Scoring games played with real cards. `docs/score-pad.md` has the stored format."""
