"""The rule sets that are installed, and the sample scripts that come with them."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from fleetlog.catalog.installed import INSTALLED, confined
from fleetlog.engine import Limits
from fleetlog.engine.base import invalid, shortened
from fleetlog.engine.ruleset import AnyRuleSet, RuleSets, find_rules
from fleetlog.files import Script, parse_script

__all__ = ["RULESETS", "sample", "samples"]

_NO_SUCH_SAMPLE = invalid(
    "There is no sample “{name}”. There are: {names}.",
    "Примера «{name}» нет. Есть: {names}.",
    id="rules.no_such_sample",
)


RULESETS: RuleSets = INSTALLED
"""The installed rule sets by name: each entry point in `fleetlog.rulesets` that loads."""


@cache
def samples(rules: AnyRuleSet) -> Mapping[str, str]:
    """Returns the TOML text of a rule set's samples, by names such as `squadrons/skirmish`."""
    from importlib.resources import files

    found = files(rules.samples).iterdir() if rules.samples else ()
    return {
        f"{rules.name}/{path.name.removesuffix('.toml')}": path.read_text(encoding="utf-8")
        for path in sorted(found, key=lambda path: path.name)
        if path.name.endswith(".toml")
    }


@cache
def sound_samples(rules: AnyRuleSet) -> Mapping[str, Script]:
    """Those of a rule set's samples that can be read. The others are logged, once."""
    scripts = {}
    with confined(rules.name, "the samples"):
        for name in samples(rules):
            with confined(rules.name, f"the sample {name}"):
                scripts[name] = sample(name, {rules.name: rules})
    return scripts


def names_a_sample(path: Path) -> bool:
    """Whether what was given for a file is the name of a sample, as `squadrons/skirmish` is."""
    return len(path.parts) == 2 and path.parts[0] in INSTALLED.points and not path.suffix


def sample_text(name: str, rulesets: RuleSets = RULESETS) -> str:
    """A sample as it is written."""
    ruleset = name.partition("/")[0]
    if ruleset in rulesets or ruleset in INSTALLED.points:
        texts = samples(find_rules(rulesets, ruleset))
        if name in texts:
            return texts[name]
    names = [other for rules in rulesets.values() for other in sound_samples(rules)]
    raise _NO_SUCH_SAMPLE(name=shortened(name), names=names)


def sample(name: str, rulesets: RuleSets = RULESETS) -> Script:
    """Returns the sample script with a name such as `squadrons/skirmish`.

    Its scenario is for the rule set in that name, even if that is a renamed copy of another.
    """
    script = parse_script(sample_text(name, rulesets), Limits())
    return Script(script.scenario | {"ruleset": name.partition("/")[0]}, script.steps)
