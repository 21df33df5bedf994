"""A rules pack on a server: what is asked of forces, and who may read them."""

import io
import json
from zipfile import ZipFile

import pytest

from fleetlog.engine import Code
from fleetlog.v1 import tournament_service_pb2 as pb
from tests.service.helpers import call, refused, served
from tests.service.tournaments.cups import NAMES, Cup, audited

TABLE = {
    "ruleset": "squadrons",
    "seats": ["red", "blue"],
    "dice": "table",
    "options": {"mode": "referee"},
}


def force(name, points=100):
    return {"squadrons": [{"id": name, "models": [{"id": f"{name}-1", "points": points}]}]}


def hand_in(cup, player, brought, **fields):
    return cup.of(player).submit({"set_force": {"player": player, "force": brought, **fields}})


def armed(client, **terms):
    cup = Cup(client, NAMES[:2], template=TABLE, **terms)
    for player in cup.slips:
        hand_in(cup, player, force(f"secret-{player}"))
    return cup


def played_with(cup, round=1):
    return next(iter(cup.seat(1, 0, round).entries())).command.json


def test_forces_are_offered_only_where_the_template_needs_them(shared):
    ready = Cup(shared).tournament.read(0)
    assert (ready.forces.taken, list(ready.obstacles)) == (False, [])
    cup = Cup(shared, template=TABLE)
    [obstacle] = (bare := cup.tournament.read(0)).obstacles
    assert bare.forces.taken
    assert obstacle.text.startswith("Nobody has handed in a force yet")
    with refused(Code.ILLEGAL) as caught:
        cup.paired()
    assert caught.value.id == obstacle.id
    hand_in(cup, "p1", force("a"))
    [obstacle] = (now := cup.tournament.read(0)).obstacles
    assert obstacle.players == ["p2", "p3", "p4"]
    assert obstacle.text.endswith(", ".join(player.name for player in now.players[1:]) + ".")


@pytest.mark.parametrize("template", [TABLE, None], ids=["games", "paper"])
def test_a_force_is_checked_against_the_points_limit(shared, template):
    cup = Cup(shared, template=template, points_limit=300)
    hand_in(cup, "p1", force("a", 300))
    with refused(Code.ILLEGAL, "301"):
        hand_in(cup, "p2", force("b", 301))
    with refused(Code.ILLEGAL, "299"):
        cup.tournament.submit({"set_force_terms": {"points_limit": 299}})


def test_a_force_as_large_as_a_casual_game_takes_is_taken(shared):
    cup = Cup(shared, NAMES[:2], template=TABLE, sealed=True)
    for player in cup.slips:
        models = [{"id": f"{player}-{n}".ljust(60, "x"), "points": 1} for n in range(900)]
        large = {"squadrons": [{"id": player, "models": models}]}
        assert len(json.dumps(large)) > 2 * 32_768
        hand_in(cup, player, large)
    assert cup.paired().table(1).game.turn == 1


def test_a_sealed_force_is_read_only_by_its_owner_and_the_officials_until_the_start(shared):
    cup = armed(shared, sealed=True)
    judge = shared.tournament(cup.id, cup.tournament.appoint_judge("Sample Judge").token)
    for reader in (cup.of("p1"), judge, cup.tournament):
        assert "secret-p1" in reader.force("p1")
    with refused(Code.FORBIDDEN, "sealed"):
        cup.of("p2").force("p1")
    archive = ZipFile(io.BytesIO(cup.file("archive")))
    seen = [
        cup.of("p2").read(),
        *cup.of("p2").log.entries(),
        *map(archive.read, archive.namelist()),
    ]
    assert "secret-p1" not in str(seen)

    cup.paired()
    assert "secret-p1" in cup.of("p2").force("p1")
    assert "secret-p1" in played_with(cup)
    proven = map(str, audited(cup.file("archive")).findings.proven)
    assert (
        "Each sealed force matches the seal that was logged before the start: 2 in all." in proven
    )


def test_sealed_forces_outlast_a_restart(tmp_path):
    with served(tmp_path) as (_, admin):
        cup = armed(admin, sealed=True)
        hand_in(cup, "p1", force("second-thoughts"))
    with served(tmp_path) as (_, admin):
        event = admin.tournament(cup.id)
        event.submit({"pair_round": {}})
        assert "second-thoughts" in event.force("p1")
        assert event.read().rounds[0].tables[0].game.turn == 1


def test_a_player_changes_lists_only_before_their_game_begins(shared):
    cup = armed(shared, lists=2)
    for player in cup.slips:
        hand_in(cup, player, force(f"spare-{player}"), list=2)
    first, second = cup.paired().players(1)

    def choose(player):
        cup.of(player).submit({"choose_list": {"player": player, "list": 2, "round": 1}})

    choose(first)
    assert [side.list for side in cup.table(1).sides] == [2, 1]
    assert f"spare-{first}" in played_with(cup)
    cup.seat(1, 0).play({"report_objective": {"points": 10, "text": "A sample."}})
    with refused(Code.ILLEGAL, "begun"):
        choose(second)
    assert audited(cup.file("archive")).findings.flaw is None


@pytest.mark.parametrize("restart", [False, True])
def test_a_judge_replaces_a_locked_force_and_the_audit_says_so(shared, restart):
    cup = armed(shared).paired()
    judge = shared.tournament(cup.id, cup.tournament.appoint_judge("Sample Judge").token)
    fields = {"player": "p1", "force": force("legal"), "reason": "Illegal.", "restart": restart}
    judge.submit({"replace_force": fields})
    assert ('"legal"' in played_with(cup)) == restart
    cup.report(1, 1, 0)
    assert '"legal"' in played_with(cup.paired(), round=2)
    findings = audited(cup.file("archive")).findings
    assert str(findings.not_proven[-1]).endswith("Ada Sample is replaced. Reason: Illegal.")


def test_the_terms_of_a_pack_are_given_as_typed_fields_and_shown_on_paper(shared):
    terms = pb.CreateTournamentRequest.Terms(
        template=json.dumps(TABLE),
        scale=[{"margin": 0, "points": [10, 10]}, {"margin": 6, "points": [11, 9]}],
        unplayed_scores=[140, 0],
        tie_breaks=[pb.Tournament.TIE_BREAK_EXTENDED_STRENGTH_OF_SCHEDULE],
        scenarios=[
            {"round": 1, "name": "<Fog>", "template": json.dumps(TABLE | {"seats": ["x", "y"]})}
        ],
    )
    made = call(shared.line, "CreateTournament", command_id="pack", terms=terms)
    event = shared.tournament(made.tournament.id)
    players = [{"name": name, "faction": "Crown", "force": force(name)} for name in ("Ada", "Ben")]
    event.submit({"add_players": {"players": players}})
    event.submit({"pair_round": {}})
    round = event.read().rounds[0]
    assert round.scenario == "<Fog>"
    assert [(side.seat, side.faction) for side in round.tables[0].sides] == [
        ("x", "Crown"),
        ("y", "Crown"),
    ]

    def printed(document, form):
        event.export(document, file := io.BytesIO(), form=form)
        return file.getvalue().decode()

    assert "Scenario: &lt;Fog&gt;" in printed("pairings", "html")
    assert "10:10 from 0, 11:9 from 6" in printed("standings", "html")
    for document in ("pairings", "standings"):
        assert all("Crown" in printed(document, form) for form in ("html", "csv"))
