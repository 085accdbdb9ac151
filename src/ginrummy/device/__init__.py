"""The application's host in a browser's worker. `web/src/lib/backend/device/` is its other half."""
