"""The rule sets that are installed, and the sample scripts that come with them."""

from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from importlib.metadata import EntryPoint, entry_points

from fleetlog.engine import Code, Limits, Reason
from fleetlog.engine.malformed import shortened
from fleetlog.engine.ruleset import AnyRuleSet, RuleSets
from fleetlog.files import Script, parse_script

__all__ = ["RULESETS", "sample", "samples"]

_NO_SUCH_SAMPLE = Reason(
    "There is no sample “{name}”. There are: {names}.",
    "Примера «{name}» нет. Есть: {names}.",
    code=Code.INVALID,
)


class _Installed(Mapping[str, AnyRuleSet]):
    """Imports a rule set only when it is asked for, so that commands start quickly."""

    @cached_property
    def _points(self) -> dict[str, EntryPoint]:
        return {point.name: point for point in entry_points(group="fleetlog.rulesets")}

    def __getitem__(self, name: str) -> AnyRuleSet:
        rules: AnyRuleSet = self._points[name].load()
        return rules

    def __contains__(self, name: object) -> bool:
        return name in self._points

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._points))

    def __len__(self) -> int:
        return len(self._points)


RULESETS: RuleSets = _Installed()
"""Every rule set in the entry point group `fleetlog.rulesets`, by name."""


@cache
def samples(rules: AnyRuleSet) -> Mapping[str, str]:
    """The text of a rule set's samples, by names such as `squadrons/skirmish`."""
    from importlib.resources import files

    found = files(rules.samples).iterdir() if rules.samples else ()
    return {
        f"{rules.name}/{path.name.removesuffix('.toml')}": path.read_text(encoding="utf-8")
        for path in sorted(found, key=lambda path: path.name)
        if path.name.endswith(".toml")
    }


def sample_text(name: str, rulesets: RuleSets = RULESETS) -> str:
    """A sample as it is written."""
    ruleset = name.partition("/")[0]
    if ruleset in rulesets and name in samples(rulesets[ruleset]):
        return samples(rulesets[ruleset])[name]
    names = [other for rules in rulesets.values() for other in samples(rules)]
    raise _NO_SUCH_SAMPLE(name=shortened(name), names=names)


def sample(name: str, rulesets: RuleSets = RULESETS) -> Script:
    """A sample script by name. It is for the rule set in that name, even a renamed copy."""
    script = parse_script(sample_text(name, rulesets), Limits())
    return Script(script.scenario | {"ruleset": name.partition("/")[0]}, script.steps)
