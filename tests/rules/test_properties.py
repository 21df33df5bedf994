"""What must hold of every rule set, in random games from each of its samples."""

import os
import random
import subprocess
import sys
from contextlib import suppress
from hashlib import sha256
from importlib.metadata import entry_points
from pathlib import Path

import pytest

from fleetlog.engine import DiceNeeded, Language, Refusal, audit, bot, tell
from fleetlog.engine.decide import no_past, rehearse
from fleetlog.engine.match import actor_named
from fleetlog.engine.sentences import rule_of, tell_roll
from fleetlog.engine.timeline import Timeline
from tests.support import games, toy

MOVES = 60
SNAPSHOT_EVERY = 7


def _cases():
    yield "toy", (toy.RULES, {"ruleset": "toy", "seats": ["red", "blue", "green"], "goal": 40})
    for point in sorted(entry_points(group="fleetlog.rulesets"), key=lambda point: point.name):
        rules = point.load()
        if rules.samples and 0 not in rules.seats:
            for name, script in games.samples(rules).items():
                yield f"{rules.name}/{name}", (rules, games.scenario_of(script))


CASES = dict(_cases())
every_sample = pytest.mark.parametrize("case", CASES)
both_dice = pytest.mark.parametrize("dice", ["server", "table"])


def begin(case, dice="server"):
    """A match, and the entries of a random game in it, which are played as they are taken."""
    rules, scenario = CASES[case]
    match = games.start(rules, {**scenario, "dice": dice, "undo": "consent"})
    return match, games.playout(match, f"{case} {dice}", most=MOVES, whim=0.5, rewinds=0.1)


@every_sample
@both_dice
def test_the_live_game_a_full_fold_and_a_snapshot_with_its_tail_are_equal(case, dice):
    match, entries = begin(case, dice)
    codec, rules = match.codec, match.game.rules
    live, frozen = [match.game], {0: codec.freeze(match.game)}

    def read(start, stop):
        return match.records[start:stop]

    def thawed(seq):
        return codec.thaw(frozen[seq - seq % SNAPSHOT_EVERY])

    for entry in entries:
        live.append(match.game)
        if entry.seq % SNAPSHOT_EVERY == 0:
            frozen[entry.seq] = codec.freeze(match.game)
        restored = Timeline(rules, read, thawed).at(entry.seq)
        assert restored == match.game
        assert codec.freeze(restored) == codec.freeze(match.game), "equal, but in another order"
    assert [step.game for step in Timeline(rules, read).steps(0, len(live))] == live
    verdict = audit(match.export(), {rules.name: rules})
    assert (str(verdict.flaw), verdict.game) == ("None", match.game)


@every_sample
def test_every_listed_action_is_accepted(case):
    match, entries = begin(case)
    luck = random.Random(case)
    for _ in entries:
        for by in (*match.game.terms.seats, "judge"):
            for action in match.actions(by):
                for command in (action.command, bot.fill_in(action, luck)):
                    assert refusal_of(match, by, command) is None, (match.game.seq, by, command)


def refusal_of(match, by, command):
    """Sends the command as a frontend would, as JSON, and changes nothing."""
    try:
        sent = match.codec.read_command(match.codec.tagged_json(command))
        assert sent == command
        with suppress(DiceNeeded):
            rehearse(match.game, actor_named(by), sent, no_past)
    except Refusal as refusal:
        return str(refusal)
    return None


@every_sample
def test_the_game_is_never_stuck_and_every_entry_can_be_told(case):
    match, entries = begin(case, "table")
    rules = match.game.rules
    for entry in entries:
        game = match.game
        assert game.result or game.to_act
        assert all(any(rules.actions(game.state, seat)) for seat in game.to_act)
        assert {rule_of(event) for event in entry.events} <= {None, *rules.rulebook}
        told = [tell(rules, event) for event in entry.events]
        for text in (*told, *(tell_roll(rules, roll) for roll in entry.rolls)):
            assert text.render(Language.RU) != text.render(Language.EN)


def fingerprints():
    """The hashes of each sample's export and last snapshot."""
    hashes = []
    for case in CASES:
        match, entries = begin(case)
        assert list(entries)
        hashes.append(sha256(match.export() + match.codec.freeze(match.game)).hexdigest())
    return hashes


def test_the_same_commands_secret_and_times_give_the_same_bytes_under_any_hash_seed():
    program = "from tests.rules.test_properties import fingerprints; print(*fingerprints())"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env={**os.environ, "PYTHONHASHSEED": seed},
            encoding="ascii",
        ).split()
        for seed in ("1", "2")
    )
    assert dict(zip(CASES, first, strict=True)) == dict(zip(CASES, second, strict=True))
