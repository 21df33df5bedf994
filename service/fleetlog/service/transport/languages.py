"""Which language a caller reads."""

import re
from functools import lru_cache

from fleetlog.engine import Language

__all__ = ["language_of"]

_RANGE = re.compile(
    r"(?P<primary>[a-z]+|\*)(?:-[a-z\d-]+)?(?:\s*;\s*q=(?P<weight>0(?:\.\d*)?|1(?:\.0*)?))?"
)


@lru_cache(maxsize=64)
def language_of(accept_language: str) -> Language:
    """Ours with the highest q-value in an accept-language header. Of equals, the first named.

    >>> language_of("de, en;q=0.5, ru-RU;q=0.8").value
    'ru'
    """
    ranks: dict[str, tuple[float, int]] = {}
    for place, item in enumerate(accept_language.lower().split(",")):
        if found := _RANGE.fullmatch(item.strip()):
            rank = float(found["weight"] or 1), -place
            ranks[found["primary"]] = max(rank, ranks.get(found["primary"], rank))

    def rank_of(language: Language) -> tuple[float, int]:
        return ranks.get(language.value) or ranks.get("*", (0, 0))

    best = max(Language, key=rank_of)
    return best if rank_of(best)[0] else Language.EN
