"""A small tournament on a real server, for the tests of what a store keeps."""

from fleetlog.catalog import sample

NAMES = {"p1": "Анна Примерова", "p2": "Boris Sample", "p3": "Clara Sample", "p4": "p4"}
"""As they end up: p2's is corrected, p3's came with a late entry, and p4's is erased."""
POINTS = {"p1": 3, "p2": 0, "p3": 1, "p4": 1}
"""After the first round."""


def hold_cup(admin):
    """Gives it in its second and last round, with each player's slip.

    In the first, p2 conceded a game to p1, and the organiser reported a draw of p3 and p4.
    """
    players = [
        {"id": "p1", "name": NAMES["p1"], "club": "Север"},
        {"id": "p2", "name": "Boris Misspelt"},
        {"id": "p4", "name": "Dan Erased"},
    ]
    template = sample("space/duel").scenario
    cup = admin.create_tournament({"rounds": 2, "template": template, "players": players})
    cup.submit({"add_players": {"players": [{"id": "p3", "name": NAMES["p3"]}]}})
    cup.rename("p2", NAMES["p2"])
    cup.erase("p4")
    slips = {slip.player: slip.token for slip in cup.slips().slips}
    cup.submit({"pair_round": {"tables": [["p1", "p2"], ["p3", "p4"]]}})
    concede(admin, cup.id, slips["p2"])
    cup.submit({"report_result": {"table": 2, "scores": {"p3": 5, "p4": 5}}})
    cup.submit({"pair_round": {"tables": [["p1", "p3"], ["p2", "p4"]]}})
    return cup, slips


def concede(admin, cup_id, slip):
    """A player finds their table with their slip, and gives up its game."""
    table = admin.tournament(cup_id, slip).own_table().table
    return admin.join(table.game.id, slip).play({"concede": {}})


def points(cup):
    return {line.player: line.points for line in cup.read().standings}


def play_out(admin, cup_id, slips):
    """Checks that all of `hold_cup` is there, and finishes it with the old slips."""
    cup = admin.tournament(cup_id)
    players = cup.read().players
    assert {player.id: player.name for player in players} == NAMES
    assert [player.club for player in players if player.club] == ["Север"]
    assert {slip.player: slip.token for slip in cup.slips().slips} == slips
    assert points(cup) == POINTS
    for loser in ("p3", "p4"):
        concede(admin, cup_id, slips[loser])
    cup.submit({"end_event": {}})
    assert points(cup) == {"p1": 6, "p2": 3, "p3": 1, "p4": 1}
    return cup
