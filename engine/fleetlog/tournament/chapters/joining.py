"""Two players' forces meet at a table (T3).

A *placed* force sets its own ids and places for either seat, with `{seat}` and `by_seat`. Two of
them meet as they are written, if they can. Any others are joined as in a casual game, each in its
seat's zone. Archives are audited with this choice, so it must never change.
"""

from fleetlog.engine import Limits, Refusal, inside
from fleetlog.engine.base import Json, malformed
from fleetlog.engine.codec import to_json
from fleetlog.engine.forces import (
    Table,
    as_force,
    deploy_force,
    draft_table,
    join_forces,
    read_table,
    rules_of,
)
from fleetlog.engine.forces import check_force as check_for_table
from fleetlog.engine.play import read_scenario
from fleetlog.engine.ruleset import RuleSets
from fleetlog.tournament import reasons
from fleetlog.tournament.chapters.forces import read_force, read_template, seated, table_scenario
from fleetlog.tournament.state import Pair, Pairing, Tournament

_DEPLOYMENTS = "deployments"
_RELAXED = Limits(relaxed=True)
"""No server's own limits may change which scenario a table gets."""


def scenario_for(
    state: Tournament, players: Pair | Pairing, rulesets: RuleSets | None = None
) -> Json:
    """The scenario of a table's game, which never changes once it has been paired.

    Two players stand for their latest table, or else for the one that the next round would give
    them. Without `rulesets`, it can only put placed forces together. The log cannot tell whether
    the scenario is playable, so pass it to `read_scenario` before recording a pairing.
    """
    template, first, second = made_from(state, players)
    if template is None:
        raise reasons.NO_TEMPLATE()
    if rulesets is None:
        return table_scenario(template, first, second)
    return meeting_scenario(template, first, second, rulesets)


def made_from(state: Tournament, players: Pair | Pairing) -> tuple[str | None, ...]:
    """The template and the two forces of a table."""
    if isinstance(players, Pairing):
        kept = players.made_from or (None, None, None)
        return tuple(None if index is None else state.documents[index] for index in kept)
    for round in reversed(state.rounds):
        for table in round.tables:
            if table.players == players:
                return made_from(state, table)
    coming, entered = len(state.rounds) + 1, (state.players[player] for player in players)
    return state.template_for(coming), *(each.lists.get(each.list_for(coming)) for each in entered)


def meeting_scenario(
    template: str, first: str | None, second: str | None, rulesets: RuleSets
) -> Json:
    """The template, with a force for its first seat and one for its second."""
    written = read_template(template)
    if rules_of(written, rulesets).forces is None:
        return table_scenario(template, first, second)
    if first is None or second is None:
        scenario = table_scenario(template, first, second)
        return {key: value for key, value in scenario.items() if key != "points_limit"}
    pairs = ((first, first), (second, second), (first, second))
    if not any(_fault_as_written(template, *pair, rulesets, _RELAXED) for pair in pairs):
        return table_scenario(template, first, second)
    table = read_table(written, rulesets, _RELAXED)
    forces = dict(zip(table.seats, (first, second), strict=True))
    return join_forces(
        table,
        {seat: _in_seat(table, seat, force) for seat, force in forces.items()},
        {seat: _deployment(table, template, seat, force) for seat, force in forces.items()},
    )


def check_force(
    template: str, force: str | None, rulesets: RuleSets, limits: Limits | None = None
) -> None:
    """Refuses a force that cannot play in either seat, or with none, an unplayable template."""
    limits = limits or Limits()
    if force is None:
        read_scenario(meeting_scenario(template, None, None, rulesets), rulesets, limits)
    elif fault := _fault_as_written(template, force, force, rulesets, limits):
        # Its author wrote the places by hand, so a fault in them is theirs to hear of.
        is_placed = "by_seat" in force and "{seat}" in force and "points_limit" not in template
        if is_placed or rules_of(read_template(template), rulesets).forces is None:
            raise fault
        _check_joinable(template, force, rulesets, limits)


def fits_any_other(template: str, force: str, rulesets: RuleSets, limits: Limits) -> bool:
    """Whether an accepted force fits its zones. One that does not can only stand as written."""
    if "ruleset" in read_force(force):
        return True
    try:
        _check_joinable(template, force, rulesets, limits)
    except Refusal:
        return False
    return True


def check_deployments(template: str, force: str, rulesets: RuleSets, limits: Limits) -> None:
    """Refuses `deployments` that the table would not take. The force itself is sound."""
    chosen = read_force(force).get(_DEPLOYMENTS)
    if chosen is None or rules_of(read_template(template), rulesets).forces is None:
        return
    table = read_table(read_template(template), rulesets, limits)
    with inside(_DEPLOYMENTS):
        if not isinstance(chosen, dict):
            raise malformed.expected(malformed.TABLE, chosen)
        malformed.check_keys(chosen, table.seats)
        for seat, places in chosen.items():
            with inside(seat):
                deploy_force(table, seat, _in_seat(table, seat, force), places)


def taken_apart(template: str, force: str, rulesets: RuleSets) -> tuple[Json | None, Json]:
    """An accepted force as a casual game has it, if its rule set can, and its `deployments`."""
    rules, written = rules_of(read_template(template), rulesets), read_force(force)
    deployments = written.pop(_DEPLOYMENTS, None)
    try:
        document = as_force(written, rulesets, _RELAXED, rules.name)
    except Refusal:
        return None, {}
    return document, deployments if isinstance(deployments, dict) else {}


def _fault_as_written(
    template: str, first: str, second: str, rulesets: RuleSets, limits: Limits
) -> Refusal | None:
    try:
        read_scenario(table_scenario(template, first, second), rulesets, limits)
    except Refusal as refusal:
        return refusal
    return None


def _check_joinable(template: str, force: str, rulesets: RuleSets, limits: Limits) -> None:
    with inside("template"):
        table = read_table(read_template(template), rulesets, limits)
    for seat in table.seats:
        check_for_table(_in_seat(table, seat, force), rulesets, limits, table, seat).require()


def _in_seat(table: Table, seat: str, force: str) -> Json:
    written = {key: value for key, value in read_force(force).items() if key != _DEPLOYMENTS}
    return {key: seated(value, table.side(seat), seat) for key, value in written.items()}


def _deployment(table: Table, template: str, seat: str, force: str) -> Json:
    """The player's own places if they are all in the seat's zone, or else automatic ones."""
    chosen = _chosen_places(table, template, seat, force)
    return deploy_force(table, seat, _in_seat(table, seat, force), chosen, mend=True).document()


def _chosen_places(table: Table, template: str, seat: str, force: str) -> Json:
    """Those under `deployments`, or else those that the force has among its units."""
    written = read_force(force)
    try:
        if isinstance(chosen := written.get(_DEPLOYMENTS), dict):
            places = deploy_force(
                table, seat, _in_seat(table, seat, force), chosen.get(seat)
            ).places
        else:
            lists = to_json({key: each for key, each in written.items() if isinstance(each, list)})
            alone = table_scenario(template, *(lists if s == seat else None for s in table.seats))
            setup = draft_table(alone, {table.rules.name: table.rules}, _RELAXED).setup
            _, _, places = table.forces.split(setup, seat)
    except Refusal:
        return {}
    return {unit: table.codec.json(place) for unit, place in places.items()}
