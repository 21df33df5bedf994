import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.forces.fleets import SPACE
from tests.leagues.club import ARK, SCOUT
from tests.support.commands import fleetlog
from tests.support.servers import ADMIN_TOKEN


@pytest.fixture
def run(server):
    def command(*words, token=ADMIN_TOKEN, **options):
        return fleetlog(*words, "--server", server.address, token=token, **options)

    return command


def test_a_player_is_added_and_their_token_shown_again_until_it_is_revoked(run, admin, server):
    added = run("league", "add", "ann", "Анна")
    token = added.stdout.strip()
    assert f"{server.url.rstrip('/')}/#/?token={token}" in added.stderr
    assert (
        run("league", "token", "ann").stdout == run("league", "add", "ann").stdout == added.stdout
    )
    assert "registered already" in run("league", "add", "ann", "Other", status=1).stderr

    admin.revoke_token(admin.league().player("ann").player.credential.id)
    assert "league new-token ann" in run("league", "token", "ann", status=1).stderr
    assert "отозван" in run("league", "players", "--lang", "ru").stdout
    new = run("league", "new-token", "ann").stdout.strip()
    assert "Анна" not in run("league", "erase", "ann", "--yes", token=new).stdout
    assert admin.league().player("ann").player.name == ""


def test_a_challenge_is_made_and_accepted_from_files(run, club, tmp_path):
    table, scout, ark = (tmp_path / f"{name}.json" for name in ("table", "scout", "ark"))
    for path, document in ((table, SPACE), (scout, SCOUT), (ark, ARK)):
        path.write_text(json.dumps(document))
    made = run(
        "league", "challenge", table, scout, "--to", "bob", "--json", token=club.tokens["ann"]
    )
    game = json.loads(made.stdout)["challenges"][0]["game"]
    assert game in run("league", "challenges", token=club.tokens["bob"]).stdout
    accepted = run("league", "accept", game, ark, "--league", club.id, "--as", "bob")
    assert accepted.stdout.splitlines()[1].split() == [game, "space", "ann", "bob", "started"]


def test_an_expiry_is_a_span_or_a_time(run, admin):
    before = datetime.now(UTC).replace(microsecond=0)
    run("token", "issue", "judge", "--name", "span", "--expires", "36h")
    run("token", "issue", "judge", "--name", "time", "--expires", "2999-05-31T18:00+03:00")
    ends = {each.name: each.expires.ToDatetime(UTC) for each in admin.tokens()}
    assert before <= ends["span"] - timedelta(hours=36) <= datetime.now(UTC)
    assert ends["time"] == datetime(2999, 5, 31, 15, tzinfo=UTC)
    assert "2999-05-31T15:00:00Z" in run("token", "list").stdout


@pytest.mark.parametrize("when", ["soon", "3w", "-1d", "9" * 30 + "d", "99999999d"])
def test_an_expiry_that_cannot_be_read_is_explained(run, when):
    assert "30d" in run("token", "issue", "judge", "--expires", when, status=2).stderr


@pytest.mark.parametrize("when", ["2001-01-01", "0m"])
def test_an_expiry_that_has_passed_is_refused(run, when):
    assert "has passed" in run("token", "issue", "judge", "--expires", when, status=1).stderr
