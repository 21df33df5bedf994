"""A sample scenario with its title and ids in the player's language."""

import re
from typing import Any

from fleetlog.engine.base.text import Language
from fleetlog.engine.base.values import Json
from fleetlog.engine.description.labels import sample_words
from fleetlog.engine.ruleset.definition import AnyRuleSet

__all__ = ["translate_sample"]

_NUMBER = re.compile(r"-\d+$")


def translate_sample(rules: AnyRuleSet, name: str, scenario: Json, language: Language) -> Json:
    """Replaces each id that the glossary has under `sample.id.ID`, and sets the title.

    "gyro-2" goes by "gyro", and keeps its number. A key is replaced only if it is a seat.
    """
    seats = scenario.get("seats", ())

    def translated(value: Any) -> Any:
        match value:
            case str():
                stem = _NUMBER.sub("", value)
                word = rules.glossary.get(f"sample.id.{stem}")
                return word.render(language) + value.removeprefix(stem) if word else value
            case list():
                return [translated(item) for item in value]
            case dict():
                return {translated(k) if k in seats else k: translated(v) for k, v in value.items()}
            case _:
                return value

    title, _ = sample_words(rules, name, language)
    whole: Json = translated(scenario)
    return whole | {"title": title} if title else whole
