"""What an operator watches: health, metrics and the server's own log."""
