"""Tables: their state, their referee, and keeping them in step with browsers and the log."""
