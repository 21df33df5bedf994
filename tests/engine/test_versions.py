"""Games outlive the rules and formats that they began under."""

import pytest

from fleetlog.engine import DiceNeeded, Export, audit, commands
from fleetlog.engine.base import reasons
from fleetlog.engine.commands import Concede, Dispute, Fork, Salt
from fleetlog.engine.events import Disputed, Paused
from fleetlog.engine.play import judging
from fleetlog.engine.record import flaws
from tests.engine.helpers import (
    ADMIN,
    Host,
    entries_of,
    is_from,
    kinds,
    scores,
    secret_of,
    signed_again,
)
from tests.support.toy import FIRST_RULES, RULESETS, Run, race


def test_a_game_on_an_old_version_audits_by_that_version():
    old = race(rules=FIRST_RULES, dice="table")
    old.play("red", Run(), [6])
    assert scores(old) == (6, 0)
    with pytest.raises(DiceNeeded):
        race(dice="table").play("red", Run(), [6])
    assert audit(old.export(), RULESETS).game == old.game


def test_a_game_on_an_old_version_plays_on_by_it_after_an_upgrade():
    old = race(rules=FIRST_RULES, goal=1000)
    old.play("red", Salt("s"))
    host = Host(old, secrets=[secret_of(0)])
    host.game = Export(old.export(), RULESETS).at()
    (roll,) = host.play("red", Run(50)).rolls
    assert 6 in roll.faces
    assert audit(host.export(), RULESETS).ok


def test_a_game_on_a_newer_version_asks_for_an_upgrade():
    flaw = audit(race().export(), {"toy": FIRST_RULES}).flaw
    assert "toy version 2, which is not installed" in str(flaw)


@pytest.mark.parametrize(
    "raise_version",
    [
        lambda entry: entry.update(format=2),
        lambda entry: entry["command"]["create"].update(kernel=commands.KERNEL_VERSION + 1),
    ],
)
def test_a_newer_format_or_kernel_asks_for_an_upgrade(raise_version):
    (entry,) = entries_of(race())
    raise_version(entry)
    flaw = audit(signed_again([entry], entry["game"]), RULESETS).flaw
    assert is_from(flaw, reasons.NO_SUCH_VERSION)


def raise_kernel(monkeypatch):
    """Stands for a later release, in whose new games a dispute also pauses play."""
    version, earlier = commands.KERNEL_VERSION + 1, judging.dispute

    def dispute(game, actor, command):
        yield from earlier(game, actor, command)
        if game.terms.kernel >= version:
            yield Paused(command.text)

    monkeypatch.setattr(commands, "KERNEL_VERSION", version)
    monkeypatch.setattr(judging, "dispute", dispute)


def disputed():
    match = race()
    match.play("red", Run())
    match.play("blue", Dispute(1, "cocked"))
    return match


def test_each_game_replays_and_audits_by_the_kernel_that_it_began_with(monkeypatch):
    old = disputed()
    raise_kernel(monkeypatch)
    new = disputed()
    assert (old.game.paused, new.game.paused) == (False, True)
    for match in (old, new):
        assert Export(match.export(), RULESETS).at() == match.game
        assert audit(match.export(), RULESETS).game == match.game


@pytest.mark.parametrize("forked", [False, True])
def test_an_old_game_and_its_fork_play_on_by_the_old_kernel(monkeypatch, forked):
    old = disputed()
    raise_kernel(monkeypatch)
    host = Host(old, secrets=[secret_of(0)])
    host.game = Export(old.export(), RULESETS).at()
    if forked:
        host.play(ADMIN, Fork("what-if"))
    assert kinds(host.play("red", Dispute(1, "again"))) == [Disputed]
    host.play("red", Concede())
    assert audit(host.export(), RULESETS).ok


def test_a_log_that_names_one_kernel_and_follows_another_fails_the_audit(monkeypatch):
    raise_kernel(monkeypatch)
    entries = entries_of(disputed())
    entries[0]["command"]["create"]["kernel"] -= 1
    flaw = audit(signed_again(entries, entries[0]["game"]), RULESETS).flaw
    assert is_from(flaw, flaws.OTHER_EVENTS)


def test_a_game_from_a_later_kernel_names_the_version_that_it_needs(monkeypatch):
    with monkeypatch.context() as later:
        raise_kernel(later)
        export = disputed().export()
    needed = f"kernel version {commands.KERNEL_VERSION + 1}, which is not installed. Upgrade"
    assert needed in str(audit(export, RULESETS).flaw)
