"""`UndoIndex`'s few numbers against a plain list of the actions that stand."""

import gc
import random
from typing import NamedTuple

import pytest

from fleetlog.engine import Export, Game, Refusal, audit
from fleetlog.engine import events as e
from fleetlog.engine.commands import Accept, Note, Redo, Undo
from fleetlog.engine.match import actor_named
from fleetlog.engine.play import rehearse
from fleetlog.engine.record import Timeline
from tests.engine.helpers import judge_for
from tests.support.toy import RULES, RULESETS, Correct, Run, Walk, race

SEATS = ("red", "blue")
OTHER = {"red": "blue", "blue": "red"}


class Standing(NamedTuple):
    seq: int
    state: object
    seat: str | None = None
    rolled: bool = False
    by_judge: bool = False


class Model:
    """Plays a match, and keeps beside it the lists that the design speaks of."""

    def __init__(self, seed):
        self.luck = random.Random(seed)
        self.match = race(goal=1_000_000)
        self.games = [self.match.game]
        self.standing = [Standing(0, self.match.game.state)]
        self.undos = []
        self.seat = "red"

    def play(self, by, command):
        entry = self.match.play(by, command)
        self.games.append(self.match.game)
        if proposal := self.match.game.proposal:
            self.play(OTHER[proposal.seat], Accept(proposal.seq))
        return entry

    def act(self):
        if self.luck.random() < 0.2:
            self.seat = OTHER[self.seat]
        moves = [
            (self.seat, Walk()),
            (self.seat, Run()),
            (judge_for(self.seat), Walk()),
            ("judge", Correct(self.seat, 0, "why")),
        ]
        entry = self.play(*self.luck.choices(moves, [30, 4, 1, 1])[0])
        actor, state = entry.actor, self.match.game.state
        self.standing.append(Standing(entry.seq, state, actor.seat, entry.rolls, actor.is_judge))
        self.undos.clear()

    def undo(self):
        if len(self.standing) > 1:
            most = self.luck.choice([1, 1, 2, 2, 3, 12])
            depth = self.luck.randint(1, min(most, len(self.standing) - 1))
            to = self.standing[-depth - 1].seq
            by = self.luck.choice([by for by in (*SEATS, "judge") if self.undo_gives(by, to)])
            self.play(by, Undo(to, "why"))
            self.undos.append((by, self.standing[-depth:]))
            del self.standing[-depth:]

    def redo(self):
        if self.undos:
            by = self.luck.choice([by for by in (*SEATS, "judge") if self.redo_gives(by)])
            self.play(by, Redo("why"))
            self.standing += self.undos.pop()[1]

    def note(self):
        self.play(self.seat, Note("not an action"))

    def undo_gives(self, by, to):
        removed = [action for action in self.standing if action.seq > to]
        if not removed or to not in (action.seq for action in self.standing):
            return None
        if by != "judge" and any(action.by_judge for action in removed):
            return None
        return e.Undone if is_alone(by, removed) else e.Proposed

    def redo_gives(self, by):
        if not self.undos or self.undos[-1][0] == "judge" != by:
            return None
        return e.Redone if is_alone(by, self.undos[-1][1]) else e.Proposed

    def kernel_gives(self, by, command):
        try:
            events, _ = rehearse(self.match.game, actor_named(by), command, self.games.__getitem__)
        except Refusal:
            return None
        return type(events[-1])


def is_alone(by, actions):
    return by == "judge" or all(action.seat == by and not action.rolled for action in actions)


@pytest.mark.parametrize("seed", range(8))
def test_undo_and_redo_agree_with_a_list_of_standing_actions(seed):
    model = Model(seed)
    for _ in range(120):
        model.luck.choices([model.act, model.undo, model.redo, model.note], [8, 4, 3, 1])[0]()
        assert model.match.game.state == model.standing[-1].state
        for by in (*SEATS, "judge"):
            assert model.kernel_gives(by, Redo("why")) is model.redo_gives(by)
        for to in range(len(model.games)):
            by = model.luck.choice([*SEATS, "judge"])
            assert model.kernel_gives(by, Undo(to, "why")) is model.undo_gives(by, to), (by, to)
    assert audit(model.match.export(), RULESETS).game == model.match.game


def test_an_undo_costs_the_same_however_long_the_game_is():
    match, read = race(goal=1_000_000), []
    for _ in range(1_000):
        match.play("red", Walk())

    def records(start, stop):
        read.extend(range(start, stop))
        return match.records[start:stop]

    timeline = Timeline(RULES, records, stored=lambda seq: match.timeline.at(seq - seq % 64))
    match.play("red", Undo(500))
    assert timeline.at(1_001).state.scores["red"] == 500
    assert len(read) <= 2 * 64
    assert len(match.records[-1].data) < 200


def test_a_long_export_is_replayed_with_few_games_in_memory_and_any_undo_still_works():
    def games_alive():
        return sum(type(each) is Game for each in gc.get_objects())

    match = race(goal=1_000_000)
    for _ in range(8_000):
        match.play("red", Walk())
    match.play("red", Undo(5_001))
    before, export = games_alive(), Export(match.export(), RULESETS)
    assert export.at().state.scores["red"] == 5_001
    # One for every 64 entries would be 125.
    assert games_alive() - before < 50
