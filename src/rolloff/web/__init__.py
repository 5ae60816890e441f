"""The table in a browser: the JSON API, the socket, templates and static files."""
