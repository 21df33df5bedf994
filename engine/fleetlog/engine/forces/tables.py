"""A table is a scenario that waits for its forces."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import Any

import attrs

from fleetlog.engine.base import malformed
from fleetlog.engine.base.reasons import NO_SUCH_SEAT, SEAT_COUNT
from fleetlog.engine.base.refusal import Refusal, inside
from fleetlog.engine.base.values import ID_LENGTH, Json, Limit, Limits, Positive
from fleetlog.engine.codec.codec import Codec, codec_for
from fleetlog.engine.codec.documents import to_json
from fleetlog.engine.forces import reasons
from fleetlog.engine.forces.documents import forces_of, ids_in, rules_of, tidied
from fleetlog.engine.play.scenario import HEADER_KEYS, read_header, read_scenario
from fleetlog.engine.ruleset.definition import AnyRuleSet, RuleSets
from fleetlog.engine.ruleset.drawing import Picture
from fleetlog.engine.ruleset.forces import AnyForces

TABLE_BYTES = Limit("table_bytes", 256 * 2**10)
"""Of a table as compact JSON."""


@attrs.frozen
class Table:
    """A table that has been read. `header` has the keys that every scenario has, as written."""

    rules: AnyRuleSet
    limits: Limits
    header: Json
    seats: Sequence[str]
    setup: Any
    points_limit: int | None

    @property
    def forces(self) -> AnyForces:
        """Its rule set's seam."""
        return forces_of(self.rules)

    @property
    def codec(self) -> Codec:
        """Its rule set's codec, under its limits."""
        return codec_for(self.rules, self.limits)

    def document(self) -> Json:
        """The table in JSON's types, with every option filled in."""
        table: Json = tidied(self.scenario() | {"points_limit": self.points_limit})
        return table

    def scenario(self) -> Json:
        """The scenario of whatever is on it."""
        keys: Json = self.codec.json(self.setup)
        return self.header | keys

    def preview(self) -> tuple[Picture | None, Refusal | None]:
        """The table with every seat's zone, unless it is a real one, and why it is unplayable."""
        terrain, sides = self.forces.terrain, range(len(self.seats))
        try:
            self.check()
        except Refusal as problem:
            if terrain is None:
                return None, problem
            # Terrain that is out of place has to be seen to be moved.
            return self.forces.picture(terrain.alone(self.setup), self.seats, sides), problem
        return self.forces.picture(self.setup, self.seats, sides), None

    def side(self, seat: str) -> int:
        """A seat's position among the seats."""
        if seat not in self.seats:
            raise NO_SUCH_SEAT(seat=malformed.shortened(seat), seats=self.seats)
        return self.seats.index(seat)

    def names(self, forces: Mapping[str, Any]) -> dict[str, dict[str, str]]:
        """For each seat, the id in the game of each id in its force.

        An id that the table or another force has too gets the seat's name in front.
        """
        ids = {seat: ids_in(self.codec.json(force), self.forces) for seat, force in forces.items()}
        fixed = set(self.forces.ids(self.setup))
        taken, names = fixed.union(*ids.values()), {}
        for seat, own in ids.items():
            shared = fixed.union(*(ids[other] for other in ids if other != seat))
            names[seat] = {name: name for name in own}
            for name in own:
                if name in shared:
                    names[seat][name] = self.free_id(f"{seat}-{name}", taken)
                    taken.add(names[seat][name])
        return names

    def free_id(self, wanted: str, taken: Iterable[str]) -> str:
        """That id, shortened and numbered if need be."""
        longest = min(self.limits[ID_LENGTH], ID_LENGTH.default)
        endings = (f"-{number}" if number > 1 else "" for number in count(1))
        ids = (wanted[: longest - len(ending)] + ending for ending in endings)
        return next(name for name in ids if name not in taken)

    def joined(self, forces: Mapping[str, Any], places: Mapping[str, Mapping[str, Any]]) -> "Table":
        """The table with these seats' forces on it, each checked and deployed already."""
        seated = {seat: forces[seat] for seat in self.seats if seat in forces}
        setup, names = self.setup, self.names(seated)
        for seat, force in seated.items():
            setup = self.forces.join(setup, seat, force, places[seat], names[seat])
        return attrs.evolve(self, setup=setup)

    def check(self) -> None:
        """Refuses a table on which no game could start, by trying the smallest forces on it."""
        smallest, places = self.forces.smallest, {}
        for side, seat in enumerate(self.seats):
            try:
                places[seat] = self.forces.deploy(self.setup, side, smallest, {})
            except Refusal:
                raise reasons.NO_ZONE(seat=seat) from None
        trial = self.joined(dict.fromkeys(self.seats, smallest), places)
        read_scenario(trial.scenario(), {self.rules.name: self.rules}, self.limits)


def read_table(data: object, rulesets: RuleSets, limits: Limits) -> Table:
    """Reads a scenario that lacks its forces, and may have a `points_limit`, or refuses it."""
    table = draft_table(data, rulesets, limits)
    table.check()
    return table


def draft_table(data: object, rulesets: RuleSets, limits: Limits) -> Table:
    """Reads a table's values, but does not check that they fit together."""
    rules = rules_of(data, rulesets)
    assert isinstance(data, dict)
    codec, own = codec_for(rules, limits), attrs.fields_dict(rules.setup)
    keys = codec.json(forces_of(rules).empty_table)
    malformed.check_keys(data, (*HEADER_KEYS, *own, "points_limit"))
    seats = read_header(data, codec).seats
    if len(seats) not in rules.seats:
        wanted = "–".join(map(str, sorted({rules.seats[0], rules.seats[-1]})))
        raise SEAT_COUNT(wanted=wanted, got=len(seats)).at("seats")
    setup = codec.read(keys | {key: data[key] for key in own if key in data}, rules.setup)
    with inside("points_limit"):
        limit = (
            None if data.get("points_limit") is None else codec.read(data["points_limit"], Positive)
        )
    header = {key: data[key] for key in HEADER_KEYS if key in data}
    table = Table(rules, limits, header, seats, setup, limit)
    with inside("table"):
        limits.check(TABLE_BYTES, len(to_json(table.document()).encode()))
    return table
