"""The board: a picture for pages, and a sketch for terminals."""
