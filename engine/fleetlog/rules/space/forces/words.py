"""Words for the forms in which a fleet is built and a body is set up."""

from fleetlog.engine import Text
from fleetlog.rules.space.drawing.cards import TROOP_KINDS, UNIT_KINDS

GLOSSARY = {
    "units": Text("ships and stations", "корабли и станции"),
    "item.units": Text("ship", "корабль"),
    "item.weapons": Text("weapon", "оружие"),
    "item.hangars": Text("hangar", "ангар"),
    "item.craft": Text("craft", "аппарат"),
    "item.troops": Text("troop unit", "отряд"),
    **{f"kind.{kind}": words for kind, words in UNIT_KINDS.items()},
    "help.segments": Text("How many hexes it fills.", "Сколько гексов он занимает."),
    "help.units.speed": Text(
        "Steps in a move. Stations and bases do not move.",
        "Шагов за одно движение. Станции и базы не двигаются.",
    ),
    "help.point_defence": Text(
        "Dice against each missile or torpedo (5.1).",
        "Сколько кубиков бросать против каждой ракеты или торпеды (5.1).",
    ),
    "help.air_speed": Text(
        "Only for a corvette: cm a round (10.5).", "Только для корвета: см за раунд (10.5)."
    ),
    "help.units.hangars": Text(
        "Each holds 6 fighters, or 3 other craft, or 3 troop units, or 12 munitions (8.1).",
        "В каждом — 6 истребителей, или 3 других аппарата, или 3 отряда, или 12 боеприпасов (8.1).",
    ),
    "help.craft.hangars": Text(
        "A craft’s hold only munitions.", "У аппарата в них только боеприпасы."
    ),
    "help.units.troops": Text(
        "Only a corvette carries troops outside hangars: up to 4 units (10.3).",
        "Вне ангаров десант возит только корвет: до 4 отрядов (10.3).",
    ),
    "craft": Text("craft", "аппараты"),
    # A weapon
    "kind.energy": Text("energy", "энергетическое"),
    "kind.rail": Text("rail", "рельсовое"),
    "kind.pulse": Text("pulse", "импульсное"),
    "kind.missile": Text("missile", "ракеты"),
    "kind.torpedo": Text("torpedo", "торпеды"),
    "kind.bomb": Text("bomb", "бомбы"),
    "range": Text("range", "дальность"),
    "help.area": Text("Only for a bomb (7.7).", "Только для бомб (7.7)."),
    "help.ammo": Text(
        "Only for missiles, torpedoes and bombs. Hangars can hold more (8.2).",
        "Только для ракет, торпед и бомб. Запас можно держать и в ангарах (8.2).",
    ),
    # A troop unit
    **{f"kind.{kind}": words for kind, words in TROOP_KINDS.items()},
    "jump_packs": Text("jump packs", "прыжковые ранцы"),
    "help.jump_packs": Text(
        "Infantry with them can skip the atmosphere (10.6).",
        "С ними пехота может пропустить атмосферу (10.6).",
    ),
    # A body
    "atmosphere": Text("atmosphere", "атмосфера"),
    "help.atmosphere": Text(
        "Only for a planet: its depth in cm (10.5).", "Только для планеты: толщина в см (10.5)."
    ),
    "help.bodies.points": Text(
        "Scored by the side that takes it (H8).",
        "Эти очки получит сторона, которая её захватит (H8).",
    ),
}
