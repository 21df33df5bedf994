"""A force as people write it becomes a force document, which names its rule set."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

import attrs

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import inside
from fleetlog.engine.base.values import Json, Limit, Limits
from fleetlog.engine.codec.scalars import typed_str
from fleetlog.engine.forces import reasons
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets, find_rules
from fleetlog.engine.ruleset.forces import AnyForces

FORCE_BYTES = Limit("force_bytes", 128 * 2**10)
"""Of a force as compact JSON."""

_SEAT_MARK = re.compile(r"\{seat\}[-_ ]?|[-_ ]?\{seat\}")


def forces_of(rules: AnyRuleSet) -> AnyForces:
    """A rule set's seam for forces, or a refusal if it has none."""
    if rules.forces is None:
        raise reasons.NOT_SUPPORTED(ruleset=rules.name).at("ruleset")
    return rules.forces


def rules_of(data: object, rulesets: RuleSets) -> AnyRuleSet:
    """The rule set that a document names."""
    if type(data) is not dict:
        raise malformed.expected(malformed.TABLE, data)
    with inside("ruleset"):
        if "ruleset" not in data:
            raise malformed.MISSING()
        return find_rules(rulesets, typed_str(data["ruleset"]))


def as_force(data: object, rulesets: RuleSets, limits: Limits, ruleset: str | None = None) -> Json:
    """The force document for some parsed JSON or TOML. Its values are not yet checked.

    A force may be spelt as in a scenario, with `{seat}` and `by_seat` too, and loses its seat and
    its places. One that names no rule set is for `ruleset`, or else the one whose keys it has.
    """
    if type(data) is not dict:
        raise malformed.expected(malformed.TABLE, data)
    if "seats" in data:
        raise reasons.WHOLE_SCENARIO().at("seats")
    with inside("force"):
        compact = json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str)
        limits.check(FORCE_BYTES, len(compact.encode(errors="replace")))
    keys: Json = _plain(data)
    named = keys.get("ruleset") or _guessed(keys, rulesets, ruleset)
    if ruleset not in (None, named):
        got, wanted = (_title(str(name), rulesets) for name in (named, ruleset))
        raise reasons.OTHER_RULESET(got=got, wanted=wanted).at("ruleset")
    rules = rules_of({"ruleset": named} if named else {}, rulesets)
    name = keys.get("name", "")
    return {"ruleset": rules.name, "name": name, **forces_of(rules).adopt(own_keys(keys))}


def own_keys(force: Json) -> Json:
    """The keys of a force document that belong to its rule set."""
    return {key: value for key, value in force.items() if key not in ("ruleset", "name")}


def ids_in(force: Json, forces: AnyForces) -> list[str]:
    """The ids that a game knows a sound force's parts by, each once."""
    items = (item for path in forces.id_lists for item in _items(force, path.split(".")))
    return list(dict.fromkeys(item["id"] for item in items))


def tidied(value: Any) -> Any:
    """A document without its nulls and empty lists, which say nothing and which TOML lacks."""
    if isinstance(value, dict):
        return {key: tidied(item) for key, item in value.items() if item not in (None, [])}
    if isinstance(value, list):
        return [tidied(item) for item in value if item is not None]
    return value


def _items(holder: Json, path: list[str]) -> Iterator[Json]:
    for item in holder.get(path[0], ()):
        yield from _items(item, path[1:]) if path[1:] else [item]


def _title(name: str, rulesets: RuleSets) -> object:
    return rulesets[name].title if name in rulesets else malformed.shortened(name)


def _guessed(keys: Json, rulesets: RuleSets, wanted: str | None) -> str | None:
    suited = [
        name
        for name, rules in rulesets.items()
        if rules.forces and keys.keys() & attrs.fields_dict(rules.forces.force)
    ]
    return suited[0] if len(suited) == 1 and wanted not in suited else wanted


def _plain(value: object) -> Any:
    """In JSON's types, as the first seat would have it, and with no `{seat}`."""
    match value:
        case str():
            return _SEAT_MARK.sub("", typed_str(value)) or value
        case {"by_seat": [first, _], **others} if not others:
            return _plain(first)
        case dict():
            return {typed_str(key): _plain(item) for key, item in value.items()}
        case list() | tuple():
            return [_plain(item) for item in value]
        case float() if math.isfinite(value):
            return value
        case None | int():
            return value
        case _:
            return str(value)
