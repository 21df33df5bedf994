"""What a seat may do, its odds, and what the bot prefers. None of it decides anything."""
