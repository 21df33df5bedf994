"""What the report gathers from a whole log before it tells the game."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from attrs import define, field, frozen

from fleetlog.engine import Rule
from fleetlog.engine.commands import Dispute, Ruling, Verdict
from fleetlog.inquiry import Log, LogEntry
from fleetlog.inquiry.parts import parts_of
from fleetlog.reports.game.luck import Luck

__all__ = ["Case", "Survey", "survey"]

_MOST_PICTURED = 50
"""A picture is large, and a seat can dispute any number of entries."""


@define
class Case:
    """An entry that was disputed or ruled on, and those disputes and rulings in order."""

    about: LogEntry
    pictured: bool
    is_open: bool
    hearings: list[LogEntry] = field(factory=list)

    @property
    def verdict(self) -> Verdict | None:
        """The latest ruling's, unless it was undone or a dispute awaits another."""
        latest = self.hearings[-1]
        command = latest.entry.command
        if isinstance(command, Ruling) and not (latest.undone or self.is_open):
            return command.verdict
        return None

    @property
    def ruling_undone(self) -> bool:
        """Whether the latest ruling was undone, and nothing has been heard since."""
        return self.hearings[-1].undone is not None


@frozen
class Survey:
    """The disputes, the dice and the rules of a game, and when it began and ended."""

    began: int
    ended: int
    undone: int
    ending: LogEntry | None
    """The latest entry that gave the game a result."""
    cases: Sequence[Case]
    luck: Sequence[Luck]
    rules: Mapping[str, Rule]


def survey(log: Log) -> Survey:
    """Reads the log once. Undone rolls count as luck, since those dice did fall."""
    cases: dict[int, Case] = {}
    faces: defaultdict[tuple[int, str], Counter[int]] = defaultdict(Counter)
    cited: set[object] = set()
    undone, ending = 0, None
    still_open = {dispute.entry for dispute in log.at(log.head).disputes}
    for found in log.entries():
        entry = found.entry
        if found.disputed_in or found.ruled_in or found.undone_rulings:
            cases[entry.seq] = Case(found, len(cases) < _MOST_PICTURED, entry.seq in still_open)
        if isinstance(entry.command, Dispute | Ruling):
            cases[entry.command.entry].hearings.append(found)
        for roll in entry.rolls:
            faces[roll.sides, roll.seat].update(roll.faces)
        cited.update(part for name, part in parts_of(entry.events) if name == "rule")
        undone += found.undone is not None
        if found.after.result not in (None, found.before.result):
            ending = found

    seats, rulebook = log.at(0).terms.seats, log.timeline.rules.rulebook
    return Survey(
        began=log.entry(0).entry.time,
        ended=log.entry(log.head).entry.time,
        undone=undone,
        ending=ending,
        cases=list(cases.values()),
        luck=[
            Luck(seat, [faces[sides, seat][face] for face in range(1, sides + 1)])
            for sides in sorted({sides for sides, _ in faces})
            for seat in seats
            if (sides, seat) in faces
        ],
        rules={rule: rulebook[rule] for rule in rulebook if rule in cited},
    )
