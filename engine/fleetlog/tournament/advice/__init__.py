"""What a player may do, and how to pair the next round. None of it decides anything."""
