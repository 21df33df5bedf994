"""Small events for tests. Players are single letters."""

import json

import pytest

from fleetlog.engine import Actor, Language, Refusal, Role
from fleetlog.tournament import RECONCILER, RULES, pair_next
from tests.support.games import start

TEMPLATE = '{"ruleset": "squadrons", "seats": ["red", "blue"]}'
SERVER = Actor(RECONCILER, Role.ORGANISER)


def tournament(players="abcd", **setup):
    entrants = [{"id": player} if isinstance(player, str) else player for player in players]
    return start(RULES, {"ruleset": "tournament", "dice": "table", "players": entrants, **setup})


def player(name):
    return Actor(f"slip-{name}", Role.PLAYER, name)


def do(match, tag, by="organiser", **fields):
    """Plays a command, and gives the tags of its events."""
    return [match.codec.tag(made) for made in match.play(by, {tag: fields}).events]


def refused(match, tag, by="organiser", **fields):
    before = match.game
    with pytest.raises(Refusal) as caught:
        do(match, tag, by, **fields)
    assert match.game is before
    assert caught.value.message(Language.RU) != caught.value.message()
    return caught.value


def by_hand(match, *tables, bye=None):
    return do(match, "pair_round", tables=[list(table) for table in tables], bye=bye)


def report(match, table, by="organiser", **scores):
    return do(match, "report_result", by, table=table, scores=scores)


def game_ends(match, table, seq=1, *, played, winner=None, **scores):
    """The server's word that a game of the present round has finished."""
    place = {"round": len(match.game.state.rounds), "table": table}
    cited = {"game": f"g{table}", "seq": seq, "hash": "0" * 64, "played": played}
    return do(match, "record_game", SERVER, scores=scores, winner=winner, **place, **cited)


def seating(match):
    """The present round's tables and byes, as in `["ab", "cd"], "e"`."""
    round = match.game.state.rounds[-1]
    return ["".join(table.players) for table in round.tables], "".join(round.unopposed)


def force(name):
    return json.dumps({"squadrons": [{"id": name, "models": [{"id": f"{name}-1"}]}]})


def play_round(match, luck):
    pairing = pair_next(match.game.state)
    match.play("organiser", pairing)
    for table, pair in enumerate(pairing.tables, 1):
        report(match, table, **{name: luck.randint(0, 3) for name in pair})
    return pairing


def points(match):
    return {row["player"]: row["points"] for row in match.state["standings"]}
