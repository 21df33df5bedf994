"""The client that blocks. `make generate` writes it from `aio`, but for `calls.py`."""
