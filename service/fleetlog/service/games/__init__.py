"""Games on a node: creating them, appending to them, reading them and following them."""
