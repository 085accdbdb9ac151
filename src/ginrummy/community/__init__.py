"""What needs other people or other devices, and so a server. It uses `store/` directly."""
