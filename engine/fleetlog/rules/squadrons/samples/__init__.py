"""Sample scripts, as TOML files."""
