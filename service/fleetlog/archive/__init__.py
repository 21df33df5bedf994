"""A tournament's archive, and its audit."""
