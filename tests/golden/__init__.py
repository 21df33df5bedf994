"""What each release stored, which every later one must still open. See make.py."""
