"""Why a force, a table or a deployment is refused, in any rule set."""

from fleetlog.engine.base.refusal import Reason, invalid

NOT_SUPPORTED = invalid(
    "The {ruleset} rules take no separate forces. Start the game from a whole scenario.",
    "В правилах {ruleset} нет отдельных флотов. Начните партию с готового сценария.",
    id="forces.not_supported",
)
OTHER_RULESET = invalid(
    "This force is for “{got}”, and the game is “{wanted}”.",
    "Этот флот — для игры «{got}», а здесь играют в «{wanted}».",
    id="forces.other_ruleset",
)
WHOLE_SCENARIO = invalid(
    "This is a table or a whole scenario, not one player’s force.",
    "Это стол или целый сценарий, а не флот одного игрока.",
    id="forces.whole_scenario",
)
NO_FORCES = invalid(
    "This is a table, and a game on it needs a force for each seat.",
    "Это только стол: для партии нужен флот каждой стороны.",
    id="forces.no_forces",
)
OVER_POINTS = Reason(
    "The force costs {points:point|points}, which is {over} over the limit of {limit}.",
    "Флот стоит {points:очко|очка|очков} — на {over} больше лимита {limit}.",
    id="forces.over_points",
)
NO_SUCH_UNIT = invalid(
    "The force has no unit “{id}” to deploy.",
    "Во флоте нет юнита «{id}», который можно расставить.",
    id="forces.no_such_unit",
)
CANNOT_TURN = invalid(
    "Units have no facing in these rules.",
    "В этих правилах юниты не поворачивают.",
    id="forces.cannot_turn",
)
NO_SUCH_TERRAIN = invalid(
    "The table has no “{id}”.", "На столе нет «{id}».", id="forces.no_such_terrain"
)
NO_SUCH_KIND = invalid(
    "These rules have no terrain of the kind “{kind}”.",
    "В этих правилах на стол нельзя поставить «{kind}».",
    id="forces.no_such_kind",
)
NO_ZONE = Reason(
    "The zone of {seat} has no room for any force.",
    "В зоне стороны {seat} нет места ни для какого флота.",
    id="forces.no_zone",
)
