"""What a judge can correct in a game, and the values that it has."""

from collections.abc import Iterator, Sequence

import attrs

from fleetlog.engine.base.values import Json
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.model.game import Game

__all__ = ["CorrectionForm", "correction_forms"]


@attrs.frozen
class CorrectionForm:
    """The `fields` of `correct` to ask for, and the `values` that they and the `subject` have."""

    subject: str | None
    fields: Sequence[str]
    values: Json


def correction_forms(game: Game) -> Iterator[CorrectionForm]:
    """A rule set that does not say what can be corrected gets one empty form with every field."""
    rules, codec = game.rules, codec_for(game.rules)
    if "correct" not in rules.commands:
        return
    if rules.correctable is None:
        names = attrs.fields_dict(rules.commands["correct"])
        yield CorrectionForm(None, [name for name in names if name != "reason"], {})
        return
    for found in rules.correctable(game.state):
        given = codec.json(found.command).items()
        values = {name: value for name, value in given if value is not None and name != "reason"}
        yield CorrectionForm(found.subject, [n for n in values if n != found.subject], values)
