"""Whatever is wrong with a request, it gets a refusal that says so, and changes nothing."""

import io

import pytest

from fleetlog.engine import Code, Refusal
from fleetlog.v1 import tournament_service_pb2 as pb
from tests.service.tournaments.cups import NAMES, Cup

Terms = pb.CreateTournamentRequest.Terms
ODD_TEXTS = ["", " ", "\0", "x" * 3_000]
BAD_COMMANDS = [
    {},
    {"pair_round": {}, "drop": {"player": "p1"}},
    {"pair_round": None},
    {"pair_round": {"tables": [["p1"]]}},
    {"pair_round": {"tables": [["p1", "p1"]]}},
    {"add_players": []},
    {"add_players": {"players": []}},
    {"add_players": {"players": [3]}},
    {"add_players": {"players": [{"id": []}]}},
    {"add_players": {"players": [{"name": "\0"}]}},
    {"add_players": {"players": [{"name": " "}]}},
    {"add_players": {"players": [{"name": "\ud800"}]}},
    {"add_players": {"players": [{"name": "Eve Sample"}, {"id": "p1", "name": "Impostor"}]}},
    {"add_players": {"players": [{"name": "Eve Sample", "force": "= not TOML"}]}},
    {"set_force": {"player": "p1", "force": {"units": 1.5}}},
    {"set_template": {"template": {"ruleset": ["space"], "seats": ["a", "b"]}}},
    {"set_template": {"template": {"ruleset": "tournament", "seats": ["a", "b"]}}},
    {"start_clock": {"minutes": 10**30}},
    {"create": {}},
    {"concede": {}},
    pb.TournamentCommand(),
    pb.TournamentCommand(drop={}),
    pb.TournamentCommand(pair_round={"tables": [{"first": "p1"}]}),
]


@pytest.fixture(scope="module")
def tournament(shared):
    return Cup(shared).tournament


def check_refused(tournament, call, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        call(*arguments, **options)
    assert caught.value.code not in (Code.INTERNAL, Code.UNAVAILABLE)
    assert len(str(caught.value)) < 1_000
    now = tournament.read()
    assert (now.tournament.seq, [player.name for player in now.players]) == (0, NAMES)


@pytest.mark.parametrize("command", BAD_COMMANDS, ids=range(len(BAD_COMMANDS)))
def test_a_bad_command(tournament, command):
    check_refused(tournament, tournament.submit, command)


@pytest.mark.parametrize("text", ODD_TEXTS, ids=range(len(ODD_TEXTS)))
def test_odd_text_for_a_name_or_an_id(shared, tournament, text):
    for call in (
        tournament.erase,
        tournament.force,
        tournament.appoint_judge,
        tournament.dismiss_judge,
    ):
        check_refused(tournament, call, text)
    check_refused(tournament, tournament.rename, "p1", text)
    check_refused(tournament, tournament.rename_club, text, "North")
    check_refused(tournament, tournament.slips, [text])
    check_refused(tournament, tournament.slips, base_url=f"ftp:{text}")
    check_refused(tournament, tournament.import_roster, b"name\nEve Sample", encoding=text)
    check_refused(tournament, shared.tournament(text).read)
    check_refused(tournament, shared.create_tournament, Terms(template=text))


def test_what_does_not_exist_yet(shared, tournament):
    check_refused(tournament, tournament.read, 1)
    check_refused(tournament, tournament.export, "pairings", io.BytesIO())
    check_refused(tournament, shared.create_tournament, Terms(system=9))
    check_refused(tournament, shared.create_tournament, Terms(tie_breaks=[0]))
    check_refused(tournament, shared.create_tournament, {"ruleset": "space"})
