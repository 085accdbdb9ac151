"""HTTP and WebSocket routes, one file per part of the site."""
