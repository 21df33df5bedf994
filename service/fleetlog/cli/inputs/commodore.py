"""Who carries a force's Commodore, which no army list says."""

from difflib import get_close_matches

import click

from fleetlog.cli.inputs.remote import ID
from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Refusal, Text
from fleetlog.engine.base import Json, invalid, shortened

__all__ = ["ask_for_commodore", "commodore_option", "with_commodore"]

_NOBODY = "-"
_WHO = Text(
    "Which model carries the Commodore? For none, type -",
    "На какой модели находится Командор? Если его нет, введите -",
)
_NO_SUCH_MODEL = invalid(
    "The force has no model “{model}”. The nearest are: {ids}.",
    "Во флоте нет модели «{model}». Похожие: {ids}.",
    id="cli.no_such_model",
)
_NO_MODELS = invalid(
    "Only a squadrons force has a Commodore.",
    "Командор бывает только во флоте для правил squadrons.",
    id="cli.no_commodore_here",
)

commodore_option = click.option(
    "--commodore", type=ID, metavar="MODEL", help="The model that carries the Commodore, or -."
)


def with_commodore(force: Json, model: str) -> Json:
    """A sound force, with its Commodore on that model."""
    ids = [each["id"] for each in _models(force)]
    if not ids:
        raise _NO_MODELS().at("--commodore")
    if model == _NOBODY:
        return {key: value for key, value in force.items() if key != "commodore"}
    if model not in ids:
        nearest = get_close_matches(model.lower(), ids, cutoff=0)
        raise _NO_SUCH_MODEL(model=shortened(model), ids=nearest)
    return force | {"commodore": model}


def ask_for_commodore(out: Terminal, force: Json) -> Json:
    """Asks until the answer is a model, and suggests the costliest. Some forces need no asking."""
    models = _models(force)
    if not models or force.get("commodore"):
        return force
    costliest = max(models, key=lambda model: model.get("points", 0))
    while True:
        answer = click.prompt(out.words(_WHO), default=out.words(costliest["id"]), err=True)
        try:
            return with_commodore(force, answer.strip())
        except Refusal as refusal:
            out.say(refusal.text, err=True, fg="red")


def _models(force: Json) -> list[Json]:
    return [model for squadron in force.get("squadrons", ()) for model in squadron["models"]]
