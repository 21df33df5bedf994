"""A proposed correction in words. It has no events yet to tell it by."""

from typing import Any

import attrs

from fleetlog.engine.base.text import Text
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.ruleset.definition import AnyRuleSet

__all__ = ["tell_correction"]

_FIELD = Text("{name}: {value}", "{name}: {value}")
_GROUP = Text("({parts})", "({parts})")
_ANSWERS = {True: Text("yes", "да"), False: Text("no", "нет")}


def tell_correction(rules: AnyRuleSet, correction: Any) -> Text:
    """The fields that are set, as in "(model: tank, status: in play)"."""
    written = codec_for(rules).json(correction)
    parts = [
        _FIELD.fill(
            name=_word(rules, field.name, field.name),
            value=_value(rules, field.name, written[field.name]),
        )
        for field in attrs.fields(type(correction))
        if getattr(correction, field.name) != field.default
    ]
    return _GROUP.fill(parts=parts)


def _value(rules: AnyRuleSet, name: str, value: object) -> object:
    match value:
        case bool():
            return _ANSWERS[value]
        case str():
            return _word(rules, f"{name}.{value}", value)
        case list():
            return _GROUP.fill(parts=value)
        case _:
            return value


def _word(rules: AnyRuleSet, key: str, otherwise: str) -> Text | str:
    return rules.glossary.get(f"correct.{key}") or rules.glossary.get(key) or otherwise
