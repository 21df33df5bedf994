"""Characters that a page would hide, or that would steer a terminal or reverse a sentence."""

import re

__all__ = ["spelt_out"]

_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]")


def spelt_out(words: str) -> str:
    r"""Users' text, with its escapes, line breaks and changes of direction made visible.

    >>> print(spelt_out("\x1b[2Jред\u200f"))
    \x1b[2Jред\u200f
    """
    return _UNSEEN.sub(lambda found: ascii(found[0])[1:-1], words)
