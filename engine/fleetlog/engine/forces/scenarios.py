"""A table and its forces become a scenario, and a scenario comes apart into them again."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

import attrs

from fleetlog.engine.base import malformed
from fleetlog.engine.base.refusal import Refusal, inside
from fleetlog.engine.base.values import Json, Limits
from fleetlog.engine.forces import reasons
from fleetlog.engine.forces.checking import checked_for
from fleetlog.engine.forces.deploying import deploy_force
from fleetlog.engine.forces.documents import forces_of, rules_of, tidied
from fleetlog.engine.forces.tables import Table, draft_table, read_table
from fleetlog.engine.play.scenario import HEADER_KEYS, read_scenario
from fleetlog.engine.ruleset.definition import RuleSets

Given = TypeVar("Given")

_BY_SEAT = ("forces", "deployments")
_OF_A_TABLE = frozenset({*_BY_SEAT, "points_limit"})


@attrs.frozen
class Split:
    """A scenario's table, and each seat's force. Only a force in its own zone has a deployment."""

    table: Json
    forces: Mapping[str, Json]
    deployments: Mapping[str, Json]


def join_forces(
    table: Table, forces: Mapping[str, object], deployments: Mapping[str, object] | None = None
) -> Json:
    """The scenario in which these seats' forces meet. The same input always gives the same one.

    Units with no place are deployed automatically. An id that two forces share gets each seat's
    name in front.
    """
    deployments, deployed = deployments or {}, {}
    with inside("deployments"):
        malformed.check_keys(deployments, forces)
    for seat, force in forces.items():
        with inside("forces", malformed.shortened(seat)):
            deployed[seat] = deploy_force(table, seat, force, deployments.get(seat))
    values = {seat: each.force for seat, each in deployed.items()}
    return table.joined(values, {seat: each.places for seat, each in deployed.items()}).scenario()


def with_forces(scenario: Given, rulesets: RuleSets, limits: Limits) -> Given | Json:
    """Joins the `forces` and `deployments` that a table has by seat. Any other is left as it is."""
    if not isinstance(scenario, dict) or _OF_A_TABLE.isdisjoint(scenario):
        return scenario
    if rules_of(scenario, rulesets).forces is None:
        return scenario
    if "forces" not in scenario:
        raise reasons.NO_FORCES().at("forces")
    keys, forces, deployments = _parts(scenario)
    return join_forces(read_table(keys, rulesets, limits), forces, deployments)


def replace_forces(
    scenario: Json, forces: Mapping[str, Json], rulesets: RuleSets, limits: Limits
) -> Json:
    """A scenario or a table with these `forces` in place of whatever their seats had."""
    keys, written, deployments = _parts(scenario)
    table = draft_table(keys, rulesets, limits)
    for seat in forces:
        table = attrs.evolve(table, setup=table.forces.split(table.setup, seat)[0])
    kept = {seat: places for seat, places in deployments.items() if seat not in forces}
    return table.document() | {"forces": {**written, **forces}, "deployments": kept}


def _parts(scenario: Json) -> tuple[Json, Json, Json]:
    """The table, the forces and the deployments."""
    for key in _BY_SEAT:
        if type(scenario.get(key, {})) is not dict:
            raise malformed.expected(malformed.TABLE, scenario[key]).at(key)
    table = {key: value for key, value in scenario.items() if key not in _BY_SEAT}
    return table, scenario.get("forces", {}), scenario.get("deployments", {})


def split_scenario(scenario: Json, rulesets: RuleSets, limits: Limits) -> Split:
    """Takes a playable scenario apart. Each force is named after the title and its seat."""
    points_limit, scenario = scenario.get("points_limit"), with_forces(scenario, rulesets, limits)
    rules, command = read_scenario(scenario, rulesets, limits)
    seam, header = forces_of(rules), {key: scenario[key] for key in HEADER_KEYS if key in scenario}
    table = Table(rules, limits, header, command.seats, command.setup, points_limit)
    blank, forces, places = table.codec.json(seam.empty_table), {}, {}
    for seat in table.seats:
        rest, own, places[seat] = seam.split(table.setup, seat)
        keys = {key: value for key, value in table.codec.json(own).items() if value != blank[key]}
        name = f"{command.title[:100]}: {seat}" if command.title else seat
        forces[seat] = tidied({"ruleset": rules.name, "name": name, **seam.adopt(keys)})
        table = attrs.evolve(table, setup=rest)
    deployments = {}
    for seat, force in forces.items():
        written = {unit: table.codec.json(place) for unit, place in places[seat].items()}
        with suppress(Refusal):
            deployments[seat] = deploy_force(table, seat, force, written).document()
    return Split(table.document(), forces, deployments)


def swap_forces(scenario: Json, rulesets: RuleSets, limits: Limits) -> Json:
    """A scenario for two seats, with each force in the other seat. The terrain stays as it is.

    The forces keep their formations, across the table. If those do not fit there, both forces are
    deployed automatically.
    """
    split = split_scenario(scenario, rulesets, limits)
    setup = read_scenario(scenario, rulesets, limits).command.setup
    table = draft_table(split.table, rulesets, limits)
    seam, others = table.forces, dict(zip(table.seats, reversed(table.seats), strict=True))
    forces = {seat: split.forces[other] for seat, other in others.items()}
    if opposite := seam.opposite:
        places = {
            seat: {unit: opposite(setup, at) for unit, at in seam.split(setup, other)[2].items()}
            for seat, other in others.items()
        }
        with suppress(Refusal):
            values = {seat: checked_for(table, force, seat) for seat, force in forces.items()}
            swapped = table.joined(values, places).scenario()
            read_scenario(swapped, rulesets, limits)
            return swapped
    return join_forces(table, forces)
