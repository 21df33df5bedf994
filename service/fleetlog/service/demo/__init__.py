"""What `serve --demo` adds: sample games, a sample tournament, and tokens for visitors."""
