"""The creator's own labels for a game. They are tags in the code, where a label is a store's."""

from collections.abc import Mapping
from typing import Annotated

from fleetlog.engine import AtMost, inside
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.codec import public_converter
from fleetlog.service.node import Node

__all__ = ["checked_tags", "tag_in"]

_MOST = 16
_Value = Annotated[str, AtMost(200)]

_TOO_MANY = invalid(
    "A game can have at most {most} labels.",
    "У партии может быть не больше {most} меток.",
    id="game.too_many_labels",
)
_BAD_KEY = invalid(
    "A label’s key cannot contain “=”, as “{key}” does.",
    "В ключе метки не может быть знака «=», а в «{key}» он есть.",
    id="game.bad_label_key",
)
_NO_VALUE = invalid(
    "Write a label as key=value, such as season=2027.",
    "Метка пишется как ключ=значение, например season=2027.",
    id="game.bad_label",
)


def checked_tags(node: Node, labels: Mapping[str, str]) -> dict[str, str]:
    """The field `labels` of a request, in the order of its keys."""
    if len(labels) > _MOST:
        raise _TOO_MANY(most=_MOST).at("labels")
    return dict(_checked(node, key, labels[key], "labels") for key in sorted(labels))


def tag_in(node: Node, label: str) -> tuple[str, str]:
    """The key and the value in a filter's `label`."""
    key, equals, value = label.partition("=")
    if not equals:
        raise _NO_VALUE().at("label")
    return _checked(node, key, value, "label")


def _checked(node: Node, key: str, value: str, field: str) -> tuple[str, str]:
    if "=" in node.checked_id(key, field):
        raise _BAD_KEY(key=shortened(key)).at(field)
    with inside(field), inside(key):
        return key, public_converter(node.limits).get_structure_hook(_Value)(value, _Value)
