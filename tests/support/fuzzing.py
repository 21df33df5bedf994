"""Seeded damage to bytes, and to documents that were sound."""

from copy import deepcopy

from hypothesis import HealthCheck, Phase, settings

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.generate],
)

ODD_WORDS = ["", " ", " a ", "\0", "a\n", "%s{x}", "'; --", "я" * 65, "0:0", "9:" + "9" * 17, "٣:٣"]
_ODD_VALUES = [*ODD_WORDS, None, True, [], {}, [[]], 0.005, 1e308, -1, 0, 1, 7, 10**6, 2**63]


def places(value):
    """Every container inside a value, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if type(value) is list else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def altered(document, luck):
    """A copy in which a few values are odd, missing, or taken from elsewhere in it."""
    copy = deepcopy(document)
    for _ in range(luck.choice([1, 1, 2, 3])):
        if not (found := list(places(copy))):
            break
        parent, key = luck.choice(found)
        alike = [other[k] for other, k in found if type(other[k]) is type(parent[key])]
        if luck.random() < 0.15:
            del parent[key]
        else:
            parent[key] = deepcopy(luck.choice(luck.choice([_ODD_VALUES, alike])))
    return copy


def spliced(data, luck):
    """The bytes, with a few of them cut out, put in or replaced."""
    place = luck.randrange(len(data))
    return data[:place] + luck.randbytes(luck.randint(0, 3)) + data[place + luck.randint(0, 3) :]
