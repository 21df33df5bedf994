"""Squadrons and their models, in words."""

from fleetlog.engine import Card, Fact, Text, Tone
from fleetlog.rules.squadrons.state import Status
from fleetlog.rules.squadrons.view import ModelView, View
from fleetlog.rules.squadrons.words import sentences
from fleetlog.rules.squadrons.words.glossary import GLOSSARY

HULL = Text("Hull", "Корпус")
COMMODORE = Text("Commodore", "Командор")
COMMAND_MODEL = Text("Command model", "Командующая модель")
OUT_OF_COMMAND = Text("Out of command", "Не подчиняется командам")

_POINTS = Text("Points", "Очки")
_LOSSES = Text("lost {lost} of {starting}", "потери: {lost} из {starting}")
_WEAPON = Text("{id}: {dice} dice by range", "{id}: кубики по дальности {dice}")


def squadron_card(seen: View, name: str) -> Card:
    """Its losses, and what it owes or has done this turn."""
    squadron, is_active = seen.squadrons[name], name == seen.active_squadron
    return Card(
        kind=_LOSSES.fill(lost=squadron.lost, starting=squadron.starting),
        badges=_badges(
            (squadron.broken, sentences.BROKEN_MARKER, Tone.BAD),
            (squadron.owes_test, sentences.OWES_TEST_MARKER, Tone.WARN),
            (is_active, Text("acting", "действует"), Tone.GOOD),
            (squadron.activated and not is_active, Text("has acted", "уже действовал"), Tone.PLAIN),
        ),
    )


def model_card(seen: View, name: str) -> Card:
    """In referee mode a model has only its badges and its points."""
    model = seen.models[name]
    squadron, commodore = seen.squadrons[model.squadron], seen.commodores.get(model.seat)
    is_lost = model.status is not Status.ACTIVE
    return Card(
        badges=_badges(
            (commodore is not None and commodore.model == name, COMMODORE, Tone.INFO),
            (name == squadron.command_model, COMMAND_MODEL, Tone.PLAIN),
            (model.attached, Text("Attached", "Приданная"), Tone.PLAIN),
            (name in squadron.out_of_command, OUT_OF_COMMAND, Tone.WARN),
            (is_lost, GLOSSARY[f"status.{model.status}"], Tone.BAD),
        ),
        stats=[*(_stats(model) if model.full_hull else ()), (_POINTS, str(model.points))],
        lines=[
            Fact(
                _WEAPON.fill(id=weapon.id, dice=" / ".join(map(str, weapon.dice))),
                Tone.SPENT if weapon.fired else Tone.PLAIN,
            )
            for weapon in model.weapons
        ],
        lost=is_lost,
    )


def _badges(*badges: tuple[bool, Text, Tone]) -> list[Fact]:
    return [Fact(text, tone) for is_worn, text, tone in badges if is_worn]


def _stats(model: ModelView) -> list[tuple[Text, str]]:
    ratings = f"{model.damage_rating}/{model.critical_rating}"
    stats = [
        (HULL, f"{model.hull}/{model.full_hull}"),
        (Text("Damage / critical", "Повреждение / крит."), ratings),
        (Text("Move", "Движение"), f"{model.move / 100:.10g}″"),
    ]
    if model.at:
        stats.append((Text("At", "Место"), f"[{model.at.x / 100:.10g}, {model.at.y / 100:.10g}]"))
    if model.counter:
        stats.append((Text("Counter fire", "Оборонительный огонь"), str(model.counter)))
    return stats
