"""How Fleetlog says no."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from functools import partial
from typing import Self

from attrs import frozen

from fleetlog.engine.base.text import Language, Text

__all__ = ["Code", "Reason", "Refusal", "inside", "invalid"]


class Code(StrEnum):
    """The kind of a `Refusal`, which programs can branch on."""

    INVALID = "invalid"
    ILLEGAL = "illegal"
    DICE_NEEDED = "dice_needed"
    FORBIDDEN = "forbidden"
    UNAUTHENTICATED = "unauthenticated"
    NOT_FOUND = "not_found"
    OUT_OF_RANGE = "out_of_range"
    CONFLICT = "conflict"
    ID_REUSED = "id_reused"
    LIMIT = "limit"
    UNAVAILABLE = "unavailable"
    INTERNAL = "internal"


class Refusal(Exception):
    """The exception for a request or an input that was not accepted. Nothing has changed.

    `code` is the kind of refusal, and `text` its message. `id` names the exact cause for programs,
    as in `space.out_of_range`, and is the `code` where none was given. `rule` and `marks` cite the
    rulebook. `field` is the place in the input, as in `squadrons[0].models[2].hull`.
    """

    def __init__(
        self,
        code: Code,
        text: Text,
        *,
        rule: str | None = None,
        field: str | None = None,
        id: str = "",
    ) -> None:
        super().__init__()
        self.code = code
        self.id = id or code.value
        self.text = text
        self.rule = rule
        self.marks = ""
        self.field = field

    def at(self, place: str | int) -> Self:
        """Puts a key, or a list's index, in front of `field`."""
        head = f"[{place}]" if isinstance(place, int) else place
        if self.field is None:
            self.field = head
        else:
            self.field = head + self.field if self.field[:1] == "[" else f"{head}.{self.field}"
        return self

    def under(self, *places: str | int) -> Self:
        """Puts a whole path in front of `field`."""
        for place in reversed(places):
            self.at(place)
        return self

    def message(self, language: Language = Language.EN) -> str:
        """The message for people, with the `field` in front if there is one."""
        cause = self.text.render(language)
        return f"{self.field}: {cause}" if self.field else cause

    def __str__(self) -> str:
        return self.message()


@frozen
class Reason:
    """A cause for refusing, with its message. Call it with the message's values for a `Refusal`.

    >>> NOT_YOURS = Reason("{model} is not yours.", "{model} — не ваша модель.", rule="H8")
    >>> print(NOT_YOURS(model="tank").at("model"))
    model: tank is not yours.
    """

    en: str
    ru: str = ""
    rule: str | None = None
    code: Code = Code.ILLEGAL
    id: str = ""
    """A stable name for programs, so never change it. A rule set begins its ids with its name."""

    def __call__(self, **values: object) -> Refusal:
        """The refusal, ready to raise."""
        return Refusal(self.code, Text(self.en, self.ru, values), rule=self.rule, id=self.id)


invalid = partial(Reason, code=Code.INVALID)
"""Declares a reason to refuse malformed input."""


@contextmanager
def inside(*places: str | int) -> Iterator[None]:
    """A context manager that puts `places` in front of the `field` of a `Refusal` raised in it."""
    try:
        yield
    except Refusal as refusal:
        refusal.under(*places)
        raise
