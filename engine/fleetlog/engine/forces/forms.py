"""What a frontend builds its forms for forces and terrain from."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

import attrs

from fleetlog.engine.base.text import Language, Text
from fleetlog.engine.base.values import AtMost, Limits
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.description.fields import Field, FieldReader, Kind
from fleetlog.engine.description.labels import Labels
from fleetlog.engine.forces.documents import forces_of
from fleetlog.engine.ruleset.definition import AnyRuleSet

NAME_LENGTH = 200

_WORDS = {"name": Text("name", "название"), "id": Text("name", "название")}


@attrs.frozen
class Heading:
    """The key that every force has, whatever its rule set."""

    name: Annotated[str, AtMost(NAME_LENGTH)] = ""


def force_fields(rules: AnyRuleSet, language: Language, limits: Limits) -> list[Field]:
    """A force's name, and then its rule set's keys."""
    labels = _labels(rules, language)
    reader = FieldReader(codec_for(rules), labels, limits)
    fields = reader.fields(Heading, ()) + reader.fields(forces_of(rules).force, ())
    return [_with_items_labelled(field, labels) for field in fields]


def terrain_fields(rules: AnyRuleSet, language: Language, limits: Limits) -> Sequence[Field]:
    """The keys of a piece of terrain that a form may change."""
    terrain = forces_of(rules).terrain
    if terrain is None:
        return ()
    reader = FieldReader(codec_for(rules), _labels(rules, language), limits)
    keys = {field.name: field for field in reader.fields(rules.setup, ())}
    return [field for field in keys[terrain.key].parts[0].parts if field.name in terrain.editable]


def class_item(item: object, language: Language) -> Any:
    """A `UnitClass`'s item in JSON's types, with its ids in that language."""
    match item:
        case Text():
            return item.render(language)
        case Mapping():
            return {key: class_item(value, language) for key, value in item.items()}
        case list() | tuple():
            return [class_item(value, language) for value in item]
        case _:
            return item


def _labels(rules: AnyRuleSet, language: Language) -> Labels:
    return Labels({**_WORDS, **rules.glossary, **forces_of(rules).glossary}, language)


def _with_items_labelled(field: Field, labels: Labels) -> Field:
    parts = [_with_items_labelled(part, labels) for part in field.parts]
    if field.kind is Kind.LIST:
        parts = [attrs.evolve(part, label=labels.tag("item", field.name)) for part in parts]
    return attrs.evolve(field, parts=parts)
