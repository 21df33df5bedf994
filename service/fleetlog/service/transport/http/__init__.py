"""The HTTP port: the API for browsers, the web app, metrics and health."""
