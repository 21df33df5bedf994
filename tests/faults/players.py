"""Clients who play, and write down every command and what came of it."""

import random
import time
from contextlib import contextmanager

from fleetlog.catalog import RULESETS, sample
from fleetlog.client import Replica, ServerRefusal
from fleetlog.engine import Actor, Code, Role, commands
from fleetlog.engine.codec import codec_for
from fleetlog.engine.play import legal_actions
from tests.faults import watchers
from tests.faults.hall import Caller, Unmet, expect
from tests.faults.ledger import LAST, Answer
from tests.support.games import playout

SAMPLES = (
    "space/duel",
    "squadrons/gyros-and-tanks",
    "space/invasion",
    "squadrons/skirmish",
    "space/carrier-battle",
    "squadrons/referee",
)

_MOST_GAMES = 100_000
_MOST_NOTES = 10_000_000
_MOST_CONFLICTS = 100
_NO_SUCH_UNDO = commands.Undo(999_999)


class Sitting:
    """A new game on the server. To `playout` it looks like a `Match`."""

    def __init__(self, caller, name=SAMPLES[0], seed=0):
        self._caller, self._hall, self._ledger = caller, caller.hall, caller.hall.ledger
        self._luck = random.Random(seed)
        scenario, command_id = sample(name).scenario | {"dice": "server"}, self._hall.new_id()
        made, _ = caller.ask(lambda client: client.create_game(scenario, command_id=command_id))
        self.id, self.spectator = made.game.id, made.tokens.spectator
        self._tokens = {**made.tokens.seats, "judge": made.tokens.judge}
        self._codec = codec_for(RULESETS[made.game.ruleset])
        receipt = self._ledger.keep(made.receipt)
        self.record = self._ledger.games[self.id]
        self.record.sent[command_id] = None
        self.record.answers.append(Answer(command_id, receipt))
        self._replica = Replica(self)

    @property
    def game(self):
        return self._replica.game

    def entries(self, start=0, *, data=False, only=None):
        def read(client):
            return list(client.game(self.id, self.spectator).entries(start, data=data))

        entries, _ = self._caller.ask(read, only=only)
        for entry in entries:
            self._ledger.keep(entry.receipt)
        return entries

    def actions(self, by):
        actor = Actor(by, Role.JUDGE) if by == "judge" else Actor(by, Role.SEAT, by)
        return legal_actions(self.game, actor)

    def play(self, by, command, faces=()):
        """A legal move, which nothing may refuse but a note that came in ahead of it."""
        if self._luck.random() < 0.05:
            self.send(by, _NO_SUCH_UNDO, excused=(Code.ILLEGAL, Code.INVALID, Code.OUT_OF_RANGE))
        twice, careful = self._luck.random() < 0.1, self._luck.random() < 0.5
        for _ in range(_MOST_CONFLICTS):
            how = {"command_id": self._hall.new_id()}
            if careful:
                how |= {"expected_seq": self.game.seq, "excused": (Code.CONFLICT,)}
            if twice:
                self._hall.start(self.send, by, command, **how)
            entry = self.send(by, command, move=True, **how)
            self._replica.catch_up()
            if entry is not None:
                if self.game.seq < entry.seq:
                    raise Unmet(f"a read of {self.id} lacks the acknowledged entry {entry.seq}")
                self._ledger.count(f"{self._codec.tag(command)}s")
                return entry
        raise Unmet(f"a move in {self.id} met nothing but conflicts")

    def note(self, text="A remark.", **how):
        return self.send("judge", commands.Note(text), **how)

    def send(
        self, by, command, *, command_id=None, expected_seq=None, excused=(), move=False, **route
    ):
        """Retries under one id. Gives the entry, or None for a refusal with an `excused` code."""
        command_id = command_id or self._hall.new_id()
        self.record.sent[command_id] = command
        message, attempts = self._codec.tagged_json(command), []

        def submit(client):
            attempts.append(time.time_ns() // 10**6)
            remote = client.game(self.id, self._tokens[by])
            return remote.play(message, command_id=command_id, expected_seq=expected_seq)

        try:
            entry, node = self._caller.ask(submit, **route)
        except ServerRefusal as refusal:
            self.record.answers.append(Answer(command_id, None))
            if refusal.code not in excused:
                raise
            self._ledger.count("refusals")
            return None
        self.record.answers.append(Answer(command_id, self._ledger.keep(entry.receipt)))
        if move:
            self._ledger.count(f"moves through {node.name}")
        if len(attempts) > 1 and entry.time.ToMilliseconds() < attempts[-1]:
            self._ledger.count("retries that found their entry stored")
        return entry


@contextmanager
def watched(caller, *args):
    """A new `Sitting`, with a watcher who stays on each node and one who goes to any."""
    sitting, hall = Sitting(caller, *args), caller.hall
    for node in hall.nodes:
        hall.start(watchers.stay, caller, sitting, watchers.new_view(sitting), node)
    hall.start(watchers.roam, caller, sitting, watchers.new_view(sitting))
    try:
        yield sitting
    finally:
        hall.start(sitting.note, command_id=LAST)


def play_games(hall, table, seed):
    """One table: game after game, with undos and redos, until the hall closes."""
    caller = Caller(hall, f"{seed} table {table}")
    for number in range(_MOST_GAMES):
        if hall.closing.is_set():
            return
        name, game_seed = SAMPLES[(table + number) % len(SAMPLES)], caller.luck.random()
        with watched(caller, name, game_seed) as sitting:
            hall.in_play[table] = sitting
            for seat in sitting.game.terms.seats:
                sitting.play(seat, commands.Salt(f"{seat} {game_seed}"))
            for _ in playout(sitting, game_seed, most=150, whim=0.2, rewinds=0.1):
                hall.hurry.wait(hall.think)
                if hall.closing.is_set():
                    return
            if sitting.game.result is not None:
                hall.ledger.count(f"finished {sitting.game.rules.name} games")


def heckle(hall, seed):
    """Writes notes in games that others are playing, so that two writers race for one head."""
    luck = random.Random(seed)
    expect(lambda: hall.in_play, "no game began")
    for _ in range(_MOST_NOTES):
        if hall.closing.wait(luck.uniform(0, 0.1 + hall.think)):
            return
        luck.choice(list(hall.in_play.values())).note()
