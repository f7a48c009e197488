"""The server, static files, and what every response shares."""
