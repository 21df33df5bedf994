"""The web app. Its files are in `app`, and the server sends them as they are."""
