"""How SQLite keeps an entry small. One is too short to deflate well without a head start."""

import zlib

import msgpack

__all__ = ["deflated", "inflated"]


def _shape(tag: str, keys: str, **values: object) -> dict[str, object]:
    return {tag: {key: values.get(key, "") for key in keys.split()}}


def _entry(command: object, rolls: list[object], *events: object) -> dict[str, object]:
    actor = {"credential": "", "role": "seat", "seat": "red"}
    head = {"format": 1, "game": "", "seq": 256, "time": 1_800_000_000_000, "actor": actor}
    return head | {"id": "", "command": command, "rolls": rolls, "events": events}


_ROLL = {"seat": "blue", "sides": 6, "faces": [1], "purpose": "pass_shield"}

# Only a likeness of common entries, the commonest last. Any bytes at all come back exactly.
_FIRST = [
    _shape("activated", "squadron seat rule", seat="blue"),
    _shape("activation_ended", "squadron seat rule"),
    _shape("report_loss", "model cause", cause="destroyed"),
    _shape("model_lost", "model squadron seat cause scored rule", cause="destroyed"),
    _shape("break_test_owed", "squadron seat trigger already rule", already=False),
    _shape("break_test_excused", "squadron seat excuse cancelled rule", cancelled=False),
    _shape("break_test_taken", "squadron seat situation roll rule"),
    _shape("situation", "lost starting commodore_dead out_of_command near_commodore command_model"),
    _shape("roll", "pool dice needed successes passed modifiers factor amount typed_by"),
    _shape("end_activation", ""),
    _shape("munition_spent", "unit weapon kind left rule", kind="missile"),
    _shape("point_defence_fired", "unit kind faces intercepted rule", kind="torpedo"),
    _shape("shield_down", "unit rule"),
    _shape("round_started", "round rule"),
    _shape("end_turn", ""),
    _shape("turn_ended", "seat rule next", rule="H1"),
    _entry(
        _shape("move", "unit steps", steps=["right", "forward", "left"]),
        [],
        _shape("moved", "unit was_at was_facing at facing rule", rule="H3"),
    ),
    _entry(
        _shape("fire", "unit weapon target"),
        [_ROLL | {"subject": "", "first": 0}],
        _shape("fired", "unit weapon target kind damage distance rule", kind="rail", rule="H4"),
        _shape("shield_tested", "unit face passed rule", passed=False, rule="7.4"),
        _shape("damaged", "unit damage was_shield shield was_armour armour rule", rule="7.3"),
    ),
]

DICTIONARIES: dict[bytes, bytes] = {b"\x01": msgpack.packb(_FIRST)}
"""By the first byte of a stored entry. None is ever edited: a better one takes the next number."""

_NUMBER, _DICTIONARY = max(DICTIONARIES.items())
# Setting up is most of the cost, and a small window and hash table make it quick.
_WINDOW_BITS, _MEMORY_LEVEL = 12, 4


def deflated(data: bytes) -> bytes:
    """A dictionary's number, then raw deflate. The entry's hash does a checksum's work."""
    packer = zlib.compressobj(wbits=-_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_DICTIONARY)
    return _NUMBER + packer.compress(data) + packer.flush()


def inflated(stored: bytes) -> bytes | None:
    """The bytes that `deflated` was given, or None if this is not its work."""
    try:
        unpacker = zlib.decompressobj(-zlib.MAX_WBITS, DICTIONARIES[stored[:1]])
        data = unpacker.decompress(stored[1:])
    except (KeyError, zlib.error):
        return None
    return data if unpacker.eof else None
