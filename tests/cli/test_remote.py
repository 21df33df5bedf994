import json
import socket
from functools import partial

import pytest
from google.protobuf.json_format import MessageToJson

from fleetlog.catalog import RULESETS
from fleetlog.client import Client
from fleetlog.engine import Export
from fleetlog.files import places
from tests.cli.scripts import FAILED_TEST, LOSS, refereed, saved
from tests.support.commands import fleetlog, fleetlog_json
from tests.support.servers import ADMIN_TOKEN, serve

UNDO = [{"by": "red", "undo": {"to": 1}}, {"by": "blue", "accept": {"proposal": 3}}]


@pytest.fixture
def ask(server):
    def run(*words, token=ADMIN_TOKEN, **options):
        return fleetlog_json(*words, "--server", server.address, token=token, **options)

    return run


@pytest.fixture
def tell(server):
    return partial(fleetlog, token=ADMIN_TOKEN, FLEETLOG_SERVER=server.address)


@pytest.fixture
def game(ask, tmp_path):
    return ask("run", saved(tmp_path, refereed(LOSS)))


def actors(path):
    steps = list(Export(path.read_bytes(), RULESETS).steps())[1:]
    return [(entry.actor.role, entry.actor.seat) for entry, _ in steps]


def test_a_script_gives_the_same_game_on_a_server_as_in_process(ask, tmp_path):
    script = saved(tmp_path, refereed(LOSS, FAILED_TEST, *UNDO))
    here = fleetlog_json("run", script, "--out", tmp_path / "here")
    there = ask("run", script, "--out", tmp_path / "there")
    assert (there["seq"], there["state"]) == (4, here["state"])
    assert actors(tmp_path / "there") == actors(tmp_path / "here")


@pytest.mark.parametrize(("holder", "role"), [("admin", "seat"), ("judge", "judge")])
def test_steps_are_appended_to_a_game(ask, game, tmp_path, holder, role):
    token = game["tokens"].get(holder, ADMIN_TOKEN)
    script = saved(tmp_path, {"steps": [FAILED_TEST, *UNDO]})
    after = ask("run", script, "--game", game["game"], "--out", tmp_path / "out", token=token)
    assert (after["seq"], after["state"]["tests_due"]) == (4, ["a"])
    assert actors(tmp_path / "out")[1:] == [(role, "red"), (role, "red"), (role, "blue")]
    credentials = ask("token", "list", "--game", game["game"])["credentials"]
    assert all("revoked" in c for c in credentials if c["name"] == "fleetlog run")


def test_a_seat_cannot_append_the_other_seats_step(ask, game, tmp_path):
    script = saved(tmp_path, {"steps": [FAILED_TEST, *UNDO]})
    red = game["tokens"]["seats"]["red"]
    refusal = ask("run", script, "--game", game["game"], token=red, status=1)["refused"]
    assert (refusal["step"], refusal["code"]) == (3, "forbidden")


def test_a_malformed_script_changes_nothing_on_the_server(ask, tmp_path):
    script = saved(tmp_path, refereed(LOSS, {"by": "red", "undo": {"too": 0}}))
    assert ask("run", script, status=1)["refused"]["step"] == 2
    assert ask("games") == {"games": []}


@pytest.mark.parametrize("place", [".", "no/such/folder"])
def test_no_game_is_made_for_an_export_that_cannot_be_saved(ask, tmp_path, place):
    refusal = ask("run", saved(tmp_path, refereed(LOSS)), "--out", tmp_path / place, status=1)
    assert refusal["refused"]["message"].startswith("Cannot write")
    assert ask("games") == {"games": []}


def test_a_script_that_is_refused_halfway_can_be_taken_up_again(ask, tell, server, tmp_path):
    script = saved(tmp_path, refereed(LOSS, LOSS))
    told = tell("run", script, "--server", server.address, status=1).stdout
    assert ask("games")["games"][0]["id"] in told

    stopped = ask("run", script, status=1)
    assert stopped["refused"]["step"] == 2
    rest = saved(tmp_path, {"steps": [FAILED_TEST]})
    red = stopped["tokens"]["seats"]["red"]
    assert ask("run", rest, "--game", stopped["game"], token=red)["seq"] == 2


def test_submit_takes_fields_and_faces_as_words(tell, game):
    submit = partial(tell, "submit", game["game"], token=game["tokens"]["seats"]["red"])
    test = ["break_test", "squadron=a", "out_of_command=false", "near_commodore=false"]
    assert "red must roll 3D6" in submit(*test, status=1).stderr
    assert "The latest entry is 1" in submit(*test, "--expect", 0, status=1).stderr
    first = submit(*test, "--dice", "1, 2 3", "--id", "mine").stdout
    assert "Squadron a is Broken" in first
    assert submit(*test, "--dice", "1,2,3", "--id", "mine").stdout == first
    assert "“12”" in submit("note", "text=12").stdout
    assert "“a=b”" in submit('{"note": {"text": "a=b"}}').stdout
    submit("note", "text", status=2)


def test_listed_actions_can_be_typed_back(tell, game):
    red = game["tokens"]["seats"]["red"]
    rows = [row.split() for row in tell("actions", game["game"], token=red).stdout.splitlines()]
    (undo,) = (row for row in rows if row[0] == "undo")
    assert "back to entry 0" in tell("submit", game["game"], *undo, token=red).stdout


def test_a_followed_game_audits_against_its_receipt_and_the_servers_key(ask, tell, game, tmp_path):
    ask("submit", game["game"], "concede", "--as", "blue")
    lines = tell("follow", game["game"], "--until-end", "--json", "--receipt", tmp_path / "receipt")
    entries = [json.loads(line) for line in lines.stdout.splitlines()]
    assert [entry["seq"] for entry in entries] == [0, 1, 2]
    assert entries[2]["command"] == {"concede": {}}

    tell("export", game["game"], "--out", tmp_path / "game")
    (key,) = ask("keys")["keys"]
    proof = ["--key", key["id"], "--receipt", tmp_path / "receipt"]
    assert fleetlog_json("verify", tmp_path / "game", *proof)["result"]["winner"] == "red"
    assert "finished" in tell("games").stdout


def test_a_seat_is_handed_to_the_bot_and_taken_back(ask, tell, game):
    credential = ask("bot", game["game"], "blue", "--effort", "1")["credential"]["id"]
    told = tell("bot", game["game"], "blue", "--effort", "1").stdout
    assert "The searching bot plays blue" in told and credential in told
    tell("token", "revoke", credential)
    assert "The quick bot plays blue" in tell("bot", game["game"], "blue").stdout
    assert ask("bot", game["game"], "green", status=1)["refused"]["field"] == "seat"


def test_a_receipt_may_be_kept_as_the_api_sent_it(ask, server, game, tmp_path):
    with Client(server.address, ADMIN_TOKEN) as client:
        first, second = client.game(game["game"]).entries(0)
    kept = {
        0: MessageToJson(first.receipt),
        1: f'{{"entry": {MessageToJson(second)}}}',
        2: json.dumps(ask("submit", game["game"], "note", "text=x")),
    }
    ask("export", game["game"], "--out", tmp_path / "game")
    for seq, text in kept.items():
        (tmp_path / "receipt").write_text(text, encoding="utf-8")
        told = fleetlog("verify", tmp_path / "game", "--receipt", tmp_path / "receipt").stdout
        assert f"agrees with the receipt for entry {seq}" in told


def test_a_players_own_export_serves_as_their_receipt(ask, game, tmp_path):
    early, late = tmp_path / "early", tmp_path / "late"
    ask("export", game["game"], "--out", early)
    ask("submit", game["game"], "concede", "--as", "blue")
    ask("export", game["game"], "--out", late)
    assert "receipt for entry 1" in fleetlog("verify", late, "--receipt", early).stdout
    assert "ends before" in fleetlog("verify", early, "--receipt", late, status=1).stdout
    early.write_bytes(early.read_bytes()[:-1])
    assert fleetlog("verify", late, "--receipt", early, status=1).stderr.startswith("early")


def test_a_token_works_until_it_is_revoked(ask, game):
    issued = ask("token", "issue", "spectator", "--game", game["game"], "--name", "Зритель")
    assert [g["id"] for g in ask("games", token=issued["token"])["games"]] == [game["game"]]
    ask("token", "revoke", issued["credential"]["id"])
    assert ask("games", token=issued["token"], status=1)["refused"]["code"] == "unauthenticated"


def test_a_failed_export_keeps_the_file_that_was_there(tell, tmp_path):
    (tmp_path / "game").write_bytes(b"earlier")
    assert "There is no game" in tell("export", "nope", "--out", tmp_path / "game", status=1).stderr
    assert (tmp_path / "game").read_bytes() == b"earlier"


def test_commands_find_the_admin_token_of_a_server_on_this_machine(tmp_path):
    with serve(tmp_path / "data", admin_token=None) as server:
        issued = fleetlog_json("token", "issue", "organiser", "--server", server.address)
    assert issued["credential"]["issued_by"] == "admin"


def test_a_given_admin_token_outranks_the_one_that_a_killed_server_made(tmp_path):
    with serve(tmp_path / "data", admin_token=None) as server:
        port = server.grpc_port
    places.announce(port, tmp_path / "data" / "admin-token")
    with serve(tmp_path / "data", grpc_port=port) as server:
        where = ["--server", server.address]
        assert fleetlog_json("token", "list", *where, FLEETLOG_ADMIN_TOKEN=ADMIN_TOKEN)


@pytest.mark.parametrize("address", ["http://127.0.0.1:8080", "50051", ""])
def test_what_is_no_grpc_address_is_wrong_usage(address):
    assert "as in localhost:50051" in fleetlog("games", "--server", address, status=2).stderr


def test_a_server_that_is_not_there_is_a_refusal():
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{held.getsockname()[1]}"
        assert (
            f"No answer from {address}" in fleetlog("games", "--server", address, status=1).stderr
        )


def test_the_demo_plays_undoes_replays_and_audits():
    story = fleetlog("demo").stdout
    assert "takes the game back to entry" in story
    assert story.count("passes.") == 2
    assert "The audit fails." in story
