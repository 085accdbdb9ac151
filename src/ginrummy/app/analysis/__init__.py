"""The coach at work: hints at a table, the analysis board, and reviews of finished rounds."""
