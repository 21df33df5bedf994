"""A force's points, and everything that is wrong with it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

from attrs import frozen

from fleetlog.engine.base.refusal import Refusal
from fleetlog.engine.base.text import Language
from fleetlog.engine.base.values import Json, Limits
from fleetlog.engine.codec.codec import codec_for
from fleetlog.engine.forces import reasons
from fleetlog.engine.forces.documents import as_force, forces_of, own_keys
from fleetlog.engine.forces.forms import Heading, force_fields
from fleetlog.engine.forces.salvage import MOST_TOLD, Salvage
from fleetlog.engine.forces.tables import Table
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets


@frozen
class ForceCheck:
    """What a force costs, and what is wrong with it. It can play if it has no `problems`."""

    document: Json
    force: Any
    """The rule set's value, with stand-ins for whatever could not be read."""
    costs: Mapping[str, int]
    problems: Sequence[Refusal]
    warnings: Sequence[Refusal]

    @property
    def points(self) -> int:
        """The whole force's."""
        return sum(self.costs.values())

    def require(self) -> Any:
        """The rule set's value for a force that can play. Otherwise, raises its first problem."""
        if self.problems:
            raise self.problems[0]
        return self.force


def check_force(
    data: object,
    rulesets: RuleSets,
    limits: Limits,
    table: Table | None = None,
    seat: str | None = None,
) -> ForceCheck:
    """Checks a force, which may be half built. Only what is no force at all is refused.

    With a table, it must also keep to the options and the points limit, and fit the zone of `seat`,
    or else of every seat. Forces that pass for their seats can always be joined.
    """
    known = {**rulesets, table.rules.name: table.rules} if table else rulesets
    document = as_force(data, known, limits, table.rules.name if table else None)
    rules = known[document["ruleset"]]
    forces, setup = forces_of(rules), table.setup if table else None
    sides = _sides(table, seat)

    salvage = Salvage(codec_for(rules, limits))
    name, *fields = force_fields(rules, Language.EN, limits)
    salvage.record({"name": document["name"]}, Heading, [name])
    force = salvage.record(own_keys(document), forces.force, fields)
    costs = forces.costs(force)

    broken = salvage.without_echoes(forces.problems(force, setup, limits))
    problems = list(islice(chain(salvage.faults, broken), MOST_TOLD))
    if table:
        no_room = [] if problems else list(islice(_lack_of_room(table, sides, force), 1))
        problems = [*_over_limit(table, sum(costs.values())), *problems, *no_room]
    warnings = salvage.without_echoes(forces.warnings(force, setup))
    return ForceCheck(document, force, costs, _marked(rules, problems), _marked(rules, warnings))


def checked_for(table: Table, data: object, seat: str) -> Any:
    """The rule set's value for a force that can take that seat, or a refusal."""
    return check_force(data, {}, table.limits, table, seat).require()


def _sides(table: Table | None, seat: str | None) -> Sequence[int]:
    if table is None:
        return ()
    return range(len(table.seats)) if seat is None else [table.side(seat)]


def _over_limit(table: Table, points: int) -> Iterator[Refusal]:
    if (limit := table.points_limit) is not None and points > limit:
        yield reasons.OVER_POINTS(points=points, over=points - limit, limit=limit)


def _lack_of_room(table: Table, sides: Sequence[int], force: Any) -> Iterator[Refusal]:
    for side in sides:
        try:
            table.forces.deploy(table.setup, side, force, {})
        except Refusal as refusal:
            yield refusal


def _marked(rules: AnyRuleSet, refusals: Iterable[Refusal]) -> list[Refusal]:
    told = list(islice(refusals, MOST_TOLD))
    for refusal in told:
        refusal.marks = rules.marks(refusal.rule)
    return told
