"""The names under which commands and events are stored."""

from collections.abc import Callable
from typing import Any, TypeVar, get_args

__all__ = ["by_tag", "tagged"]

T = TypeVar("T")


def tagged(tag: str) -> Callable[[type[T]], type[T]]:
    """A decorator that gives a command or an event its tag, the name that it is stored under.

    The class may be renamed later, but the tag must never change.
    """

    def give_tag(cls: type[T]) -> type[T]:
        cls.__tag__ = tag  # type: ignore[attr-defined]
        return cls

    return give_tag


def by_tag(union: object) -> dict[str, type[Any]]:
    """Returns the `tagged` classes of a union by tag, for a `RuleSet`'s commands or events.

    >>> @tagged("pass")
    ... class Pass: ...
    >>> @tagged("resign")
    ... class GiveUp: ...
    >>> by_tag(Pass | GiveUp) == {"pass": Pass, "resign": GiveUp}
    True
    """
    classes: dict[str, type[Any]] = {}
    for cls in get_args(union) or (union,):
        # A subclass must not pass for its parent.
        if (tag := vars(cls).get("__tag__")) is None:
            raise TypeError(f"{cls!r} needs a tag: put @tagged(…) above it")
        if classes.setdefault(tag, cls) is not cls:
            raise TypeError(f"{classes[tag]!r} and {cls!r} share the tag “{tag}”")
    return classes
