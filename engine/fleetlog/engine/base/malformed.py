"""Why a piece of input cannot be read."""

from collections.abc import Collection, Iterable

from fleetlog.engine.base.refusal import Refusal, invalid
from fleetlog.engine.base.text import Text

WHOLE_NUMBER = Text("a whole number", "целое число")
MEASURE = Text("a number with at most two decimals", "число с точностью до сотых")
WORDS = Text("text", "текст")
YES_OR_NO = Text("true or false", "true или false")
LIST = Text("a list", "список")
LIST_OF = Text("a list of {n:value|values}", "список из {n:значения|значений|значений}")
TABLE = Text("a table of keys and values", "таблица ключей и значений")
ONE_OF = Text("one of {names}", "одно из значений {names}")
ONE_KEY_OF = Text("exactly one of the keys {names}", "ровно один из ключей {names}")

_EXPECTED = invalid(
    "Expected {wanted}, but got {got}.",
    "Ожидается {wanted}, а получено: {got}.",
    id="input.wrong_type",
)
_UNKNOWN_KEY = invalid(
    "Unknown key. The keys here are: {keys}.",
    "Неизвестный ключ. Здесь допустимы: {keys}.",
    id="input.unknown_key",
)
_MISSPELT_KEY = invalid(
    "Unknown key. Did you mean “{key}”?",
    "Неизвестный ключ. Возможно, имелся в виду «{key}»?",
    id="input.misspelt_key",
)
MISSING = invalid("This is required.", "Это поле обязательно.", id="input.missing")
BLANK = invalid("This must not be empty.", "Значение не должно быть пустым.", id="input.blank")
TOO_SMALL = invalid(
    "Must be at least {least}, not {got}.",
    "Нужно не меньше {least}, а не {got}.",
    id="input.too_small",
)
TOO_LARGE = invalid(
    "Must be at most {most}, not {got}.",
    "Нужно не больше {most}, а не {got}.",
    id="input.too_large",
)
TOO_FEW = invalid(
    "Needs at least {least:item|items}.",
    "Нужно не меньше {least:элемента|элементов|элементов}.",
    id="input.too_few",
)
TOO_MANY = invalid(
    "Takes at most {most:item|items}.",
    "Нужно не больше {most:элемента|элементов|элементов}.",
    id="input.too_many",
)
TOO_LONG = invalid(
    "Takes at most {most:character|characters}.",
    "Нужно не больше {most:символа|символов|символов}.",
    id="input.too_long",
)
PAST_64_BITS = invalid(
    "The number does not fit in 64 bits.", "Число не умещается в 64 бита.", id="input.past_64_bits"
)
NOT_TEXT = invalid(
    "The text holds a NUL or half of a surrogate pair.",
    "Текст содержит символ NUL или половину суррогатной пары.",
    id="input.not_text",
)
REPEATED_ID = invalid(
    "The name “{id}” is used twice. Give each a name of its own.",
    "Имя «{id}» встречается дважды. Имена должны различаться.",
    id="input.repeated_id",
)
NOT_CANONICAL = invalid(
    "The bytes are not msgpack in its shortest form with unique keys.",
    "Байты не являются msgpack в кратчайшей форме с уникальными ключами.",
    id="input.not_canonical",
)

_SHOWN = 40


def expected(wanted: Text, got: object) -> Refusal:
    """The refusal of a value of the wrong kind."""
    return _EXPECTED(wanted=wanted, got=_described(got))


def unknown_key(key: object, known: Iterable[str]) -> Refusal:
    """The refusal of a key, with the nearest real one if it looks misspelt."""
    from difflib import get_close_matches

    name, keys = shortened(str(key)), list(known)
    near = get_close_matches(name.lower(), keys, n=1)
    return (_MISSPELT_KEY(key=near[0]) if near else _UNKNOWN_KEY(keys=keys or "—")).at(name)


def check_keys(keys: Iterable[object], known: Collection[str]) -> None:
    """Refuses the first key that is not a known one."""
    for key in keys:
        if key not in known:
            raise unknown_key(key, known)


def shortened(words: str) -> str:
    """Enough of some refused text to find it by, and safe to encode."""
    start = words[:_SHOWN].encode(errors="backslashreplace").decode()
    return start + "…" if len(words) > _SHOWN else start


def _described(value: object) -> Text | str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value).lower()
        case str():
            return f'"{shortened(value)}"'
        case int() if value.bit_length() > 64:
            return WHOLE_NUMBER
        case list() | tuple():
            return LIST_OF.fill(n=len(value))
        case dict():
            return "{" + shortened(", ".join(map(str, value))) + "}"
        case _:
            return shortened(str(value))
