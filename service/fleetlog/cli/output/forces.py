"""A force, as it was understood."""

from collections.abc import Iterable, Sequence

from fleetlog.cli.output.terminal import Terminal
from fleetlog.engine import Refusal, Text
from fleetlog.engine.base import Json
from fleetlog.engine.forces import ForceCheck

__all__ = ["force_json", "show_force", "show_notes"]

_POINTS = Text("Points", "Очки")
_SQUADRONS_HEAD = (Text("Squadron", "Эскадрон"), Text("Model", "Модель"), _POINTS, "")
_PARTS_HEAD = (Text("Id", "Идентификатор"), _POINTS)
_ATTACHED = Text("attached", "придана")
_COMMODORE = Text("Commodore", "Командор")
_ALL_OF = Text("{marks}", "{marks}")
_TOTAL = Text("In all: {n:point|points}.", "Всего: {n:очко|очка|очков}.")


def force_json(check: ForceCheck) -> Json:
    """Its points, and under each of its lists, such as `units`, the id and points of each item."""
    document = check.document
    shown: Json = {"points": check.points}
    for place, points in check.costs.items():
        key, _, index = place.removesuffix("]").partition("[")
        item = document[key][int(index)]
        own = {"models": _models(item)} if key == "squadrons" else {"points": points}
        shown.setdefault(key, []).append({"id": item["id"], **own})
    return shown


def show_force(out: Terminal, check: ForceCheck) -> None:
    """A sound force's parts, and its points."""
    if name := check.document["name"]:
        out.say(name, bold=True)
    shown = force_json(check)
    points = shown.pop("points")
    for key, items in shown.items():
        if key == "squadrons":
            out.table(_SQUADRONS_HEAD, _model_rows(items, check.document.get("commodore")))
        else:
            out.table(_PARTS_HEAD, ((item["id"], str(item["points"])) for item in items))
    out.say(_TOTAL.fill(n=points), bold=True)


def show_notes(out: Terminal, notes: Iterable[Refusal]) -> None:
    """What was assumed or left out, or may not be meant."""
    for note in notes:
        out.say(note.text, err=True, fg="yellow")


def _models(squadron: Json) -> list[Json]:
    return [
        {"id": m["id"], "points": m.get("points", 0), "attached": m.get("attached", False)}
        for m in squadron["models"]
    ]


def _model_rows(squadrons: list[Json], carrier: object) -> Iterable[Sequence[Text | str]]:
    for squadron in squadrons:
        for place, model in enumerate(squadron["models"]):
            marks = [_ATTACHED] * model["attached"] + [_COMMODORE] * (model["id"] == carrier)
            name = "" if place else squadron["id"]
            yield name, model["id"], str(model["points"]), _ALL_OF.fill(marks=marks)
