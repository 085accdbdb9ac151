"""The web server: it referees every table, and serves the front end."""
