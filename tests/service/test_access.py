"""Who may make which call."""

import attrs
import grpc
import pytest

from fleetlog.client.connection import new_id
from fleetlog.client.errors import refusal_from
from fleetlog.engine import Refusal
from tests.service import helpers as h
from tests.support.servers import connect

# "owner" is the organiser who made the game. The "other" tokens belong to another game, and the
# "global" ones to the whole server.
MANAGERS = {"admin", "owner"}
WRITERS = {"admin", "judge", "global judge", "seat"}
READERS = MANAGERS | WRITERS | {"spectator", "global spectator"}
SIGNED_IN = READERS | {"organiser", "player", "other seat", "other judge", "other spectator"}
ANYONE = SIGNED_IN | {"nobody"}
NO_GOOD = {"revoked", "forged"}

ALLOWED = {
    "ListRuleSets": ANYONE,
    "CreateGame": MANAGERS | {"organiser"},
    "ListGames": ANYONE,
    "WatchGames": ANYONE,
    "GetGame": READERS,
    "SetPublic": MANAGERS,
    "Submit": WRITERS,
    "CancelCommand": WRITERS,
    "Play": WRITERS,
    "ListActions": WRITERS,
    "Watch": READERS,
    "ListEntries": READERS,
    "ExportGame": READERS,
    "IssueToken": MANAGERS,
    "RevokeToken": MANAGERS,
    "ListTokens": MANAGERS,
    "WhoAmI": SIGNED_IN,
    "ListKeys": ANYONE,
    "DescribeRuleSet": ANYONE,
    "ListCorrectionForms": READERS,
}


@attrs.frozen
class Hall:
    admin: object
    tokens: dict
    private: str
    public: str
    tournament: str

    def outcome(self, who, rpc, game):
        """The refusal's code, or else ok."""
        line = attrs.evolve(self.admin.line, token=self.tokens[who])
        try:
            reply = h.first_reply(line, rpc, self._request(rpc, game))
        except grpc.RpcError as error:
            return refusal_from(error, line.address).code
        return reply.refusal.code if rpc == "Play" and reply.HasField("refusal") else "ok"

    def _request(self, rpc, game):
        if rpc == "Play":
            return h.request_for(rpc, submit=self._request("Submit", game))
        fields = {
            "game": game,
            "command_id": new_id(),
            "command": {"common": h.NOTE},
            "sample": "squadrons/referee",
            "public": game == self.public,
            "role": "ROLE_SPECTATOR",
        }
        if rpc == "RevokeToken":
            fields["id"] = self.admin.issue_token("spectator", game=game).credential.id
        if rpc == "DescribeRuleSet":
            fields["name"] = "toy"
        known = h.METHODS[rpc].input_type.fields_by_name
        return h.request_for(rpc, **{key: fields[key] for key in fields if key in known})


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with h.served(tmp_path_factory.mktemp("access")) as (server, admin):
        owner, tournament = admin.issue_token("organiser").token, h.new_tournament(server)
        with connect(server, owner) as client:
            race, public = h.new_race(client), h.new_race(client, public=True)
        other, revoked = h.new_race(admin), admin.issue_token("judge", game=race.id)
        admin.revoke_token(revoked.credential.id)
        tokens = {
            "admin": admin.line.token,
            "owner": owner,
            "organiser": admin.issue_token("organiser").token,
            "player": admin.issue_token("player", game=tournament, seat="red").token,
            "global judge": admin.issue_token("judge").token,
            "global spectator": admin.issue_token("spectator").token,
            "revoked": revoked.token,
            "forged": "fl_forged",
            "nobody": None,
        }
        for prefix, game in (("", race), ("other ", other)):
            held = {"seat": game.red, "judge": game.judge, "spectator": game.spectator}
            tokens |= {prefix + role: remote.line.token for role, remote in held.items()}
        yield Hall(admin, tokens, race.id, public.id, tournament)


def expected(allowed):
    refusals = dict.fromkeys(SIGNED_IN, "forbidden")
    refusals |= dict.fromkeys(NO_GOOD | {"nobody"}, "unauthenticated")
    return refusals | dict.fromkeys(allowed, "ok")


@pytest.mark.parametrize("rpc", h.METHODS)
def test_each_role_makes_only_its_own_calls(hall, rpc):
    outcomes = {who: hall.outcome(who, rpc, hall.private) for who in hall.tokens}
    assert outcomes == expected(ALLOWED[rpc])


@pytest.mark.parametrize("rpc", [rpc for rpc in ALLOWED if ALLOWED[rpc] in (READERS, WRITERS)])
def test_a_public_game_is_open_to_reading_only(hall, rpc):
    outcomes = {who: hall.outcome(who, rpc, hall.public) for who in hall.tokens}
    assert outcomes == expected(ANYONE if ALLOWED[rpc] == READERS else {"admin", "global judge"})


def test_the_list_of_games_has_only_those_that_may_be_read(hall):
    for who in ANYONE:
        line = attrs.evolve(hall.admin.line, token=hall.tokens[who])
        listed = {game.id for game in h.call(line, "ListGames").games}
        assert hall.public in listed
        assert (hall.private in listed) == (who in READERS), who


@pytest.mark.parametrize("rpc", ["IssueToken", "ListTokens"])
def test_only_the_admin_manages_tokens_for_the_whole_server(hall, rpc):
    assert {who: hall.outcome(who, rpc, None) for who in hall.tokens} == expected({"admin"})


@pytest.mark.parametrize("rpc", ["Submit", "Play", "ListActions"])
@pytest.mark.parametrize("who", ["admin", "player"])
def test_a_tournament_is_not_played_as_a_game(hall, who, rpc):
    assert hall.outcome(who, rpc, hall.tournament) == "invalid"


def test_a_tournament_is_not_created_as_a_game(admin):
    with h.refused("invalid", "calls of its own"):
        admin.create_game({"ruleset": "tournament"})


def test_only_a_judge_acts_for_a_seat(race):
    with h.refused("forbidden", "acting_for"):
        race.red.play(h.WALK, acting_for="blue")
    actor = race.judge.play(h.WALK, acting_for="blue").actor
    assert (actor.credential, actor.seat) == (race.judge.read().you.credential, "blue")


@pytest.mark.parametrize(
    ("role", "seat", "field"),
    [
        ("admin", None, "role"),
        ("organiser", None, "role"),
        ("player", "red", "role"),
        ("seat", None, "seat"),
        ("seat", "green", "seat"),
        ("judge", "red", "seat"),
    ],
)
def test_a_token_that_makes_no_sense_is_not_issued(hall, role, seat, field):
    with pytest.raises(Refusal) as caught:
        hall.admin.issue_token(role, game=hall.private, seat=seat)
    assert caught.value.field == field


def test_issuing_and_revoking_are_recorded(admin, race):
    issued = admin.issue_token("seat", game=race.id, seat="red", name="A sample phone").credential
    revoked = admin.revoke_token(issued.id)
    assert (revoked.issued_by, revoked.revoked_by) == ("admin", "admin")
    assert revoked.revoked.ToMilliseconds() >= issued.issued.ToMilliseconds() > 0
    assert admin.revoke_token(issued.id) == revoked
    assert revoked in list(admin.tokens(race.id))
