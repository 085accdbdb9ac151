"""The learned player's inner loops: plain Python that runs interpreted or compiled."""
