"""Values to and from bytes, JSON and TOML."""

from fleetlog.engine.codec.codec import Codec, codec_for
from fleetlog.engine.codec.converters import is_optional, present, public_converter
from fleetlog.engine.codec.documents import (
    NESTING,
    REQUEST_BYTES,
    parse_document,
    parse_json,
    to_json,
)
from fleetlog.engine.codec.scalars import one_of, typed_str, written_hundredths

__all__ = [
    "NESTING",
    "REQUEST_BYTES",
    "Codec",
    "codec_for",
    "is_optional",
    "one_of",
    "parse_document",
    "parse_json",
    "present",
    "public_converter",
    "to_json",
    "typed_str",
    "written_hundredths",
]
