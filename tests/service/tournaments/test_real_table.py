"""A tournament whose games are played on real tables, in `referee` mode."""

from tests.service.helpers import until
from tests.service.tournaments.cups import NAMES, Cup

TEMPLATE = {
    "ruleset": "squadrons",
    "seats": ["red", "blue"],
    "dice": "table",
    "options": {"mode": "referee"},
    "squadrons": [
        {"id": seat, "seat": seat, "models": [{"id": f"{seat}-1", "points": 95}]}
        for seat in ("red", "blue")
    ],
}


def test_the_standings_count_reported_damage_and_objectives(shared):
    cup = Cup(shared, NAMES[:2], template=TEMPLATE, rounds=1).paired()
    (first, second), red, blue = cup.players(1), cup.seat(1, 0), cup.seat(1, 1)
    red.play({"report_damage": {"model": "red-1", "half_hull": True}})
    red.play({"report_objective": {"points": 50, "text": "The lighthouse"}})
    blue.play({"accept": {"proposal": red.play({"finish": {}}).seq}})
    until(lambda: cup.table(1).HasField("result"))
    assert dict(cup.table(1).result.scores) == {first: 50, second: 47}
    assert cup.points() == {first: 3, second: 0}

    cup.judged(1).play({"correct": {"reason": "A slip.", "objective": 1, "points": 5}})
    until(lambda: cup.points() == {first: 0, second: 3})
