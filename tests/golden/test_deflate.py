"""SQLite's entries can be read only with the very dictionary that they were deflated with."""

from hashlib import sha256

from fleetlog.store.deflate import DICTIONARIES

RELEASED = {b"\x01": "0be19a24b1db63166fc7199e65fadc5a864636e2825e74ba7c590cf885b95881"}
"""A new dictionary adds a line here. None is ever changed."""


def test_no_deflate_dictionary_has_changed():
    assert {number: sha256(data).hexdigest() for number, data in DICTIONARIES.items()} == RELEASED
