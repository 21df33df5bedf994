"""One tournament with every repair and every term of a rules pack."""

from fleetlog.tournament.chapters.seals import seal_of
from fleetlog.tournament.commands import Unsealed
from tests.tournament.hall import SERVER, TEMPLATE, do, force, game_ends, player, report, tournament


def day_of_mishaps():
    entrants = [{"id": name, "club": f"c{n}"} for n, name in enumerate("abcdef", 1)]
    match = tournament(entrants, rounds=3, template=TEMPLATE)
    scale = [{"margin": 0, "points": [10, 10]}, {"margin": 6, "points": [11, 9]}]
    tie_breaks = ["extended_strength_of_schedule"]
    do(match, "set_scoring", scale=scale, unplayed_scores=[140, 0], tie_breaks=tie_breaks)
    do(match, "set_force_terms", lists=2, points_limit=500, sealed=True)
    do(match, "set_scenario", round=2, name="#2", template=TEMPLATE.replace("red", "green"))
    do(match, "set_faction", player("a"), player="a", faction="#1")
    do(match, "set_club", players=["a"], club="c2")
    do(match, "merge_clubs", club="c3", into="c2")
    lists = [(name, 1) for name in "abcdef"] + [("a", 2)]
    secrets = [{"force": force(f"{name}{number}"), "salt": name} for name, number in lists]
    for (name, number), secret in zip(lists, secrets, strict=True):
        do(match, "set_force", player=name, list=number, force=seal_of(Unsealed(**secret)))

    do(match, "pair_round", tables=[["a", "b"], ["c", "d"]], byes=["e", "f"])
    do(match, "unseal_forces", SERVER, forces=secrets)
    do(match, "choose_list", player("a"), player="a", list=2, round=1)
    do(match, "swap", players=["d", "e"], reason="#3")
    do(match, "add_players", players=[{"id": name, "force": force(name)} for name in "gh"])
    do(match, "add_table", players=["g", "f"])
    do(match, "give_bye", player="h")
    do(match, "replace_force", "judge", player="g", force=force("z"), reason="#4", restart=True)
    do(match, "start_clock", now=0, minutes=90)
    do(match, "stop_clock", now=60_000)
    do(match, "resume_clock", now=120_000)
    for table, (first, second) in enumerate(("ab", "ce"), 1):
        for name in (first, second):
            report(match, table, player(name), **{first: 410, second: 60})
        game_ends(match, table, played=table == 2, **{first: 0, second: 0})
    do(match, "amend_result", "judge", table=2, scores={"c": 60, "e": 410}, reason="#5")
    do(match, "forfeit", table=3, players=["g"])
    do(match, "adjust_points", "judge", player="b", points=-2, reason="#6")

    do(match, "pair_round", tables=[["a", "c"], ["b", "d"], ["e", "f"], ["g", "h"]])
    report(match, 1, a=3, c=1)
    do(match, "withdraw_round", reason="#7")
    do(match, "end_event")
    do(match, "reopen_event", reason="#8")
    return match
