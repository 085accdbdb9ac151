"""Training the learned player by self-play."""
