"""Searching, explaining, previewing and what-if through a real server."""

import pytest

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, Language, audit
from fleetlog.service.api.judge import searches
from fleetlog.v1 import judge_service_pb2 as pb
from fleetlog.v1.judge_service_pb2_grpc import JudgeServiceStub
from tests.inquiry.cases import DISPUTE, TEST
from tests.service.helpers import exported
from tests.service.judge.tables import TAKE_TEST, owing_a_test, refusal_of, seated
from tests.support.servers import connect

QUESTIONS = [
    lambda game: list(game.search()),
    lambda game: game.explain(TEST),
    lambda game: game.compare(0),
    lambda game: game.preview(TAKE_TEST),
    lambda game: game.what_if(TEST),
]


def test_whoever_may_read_a_game_may_ask_about_it_and_nobody_else(server, admin, table):
    public = seated(admin, public=True)
    organiser = admin.issue_token("organiser").token
    with connect(server, None) as stranger:
        for question in QUESTIONS:
            assert question(table.spectator) and question(stranger.game(public.id))
            assert refusal_of(question, stranger.game(table.id)).code == "unauthenticated"
            for token in (public.tokens["judge"], organiser):
                assert refusal_of(question, admin.game(table.id, token)).code == "forbidden"


def test_a_search_follows_undo_and_redo(table):
    def undone():
        return {f.entry.seq: f.undone for f in table.judge.search() if f.HasField("undone")}

    assert undone() == {}
    asked = table.blue.play({"undo": {"to": 5}})
    table.red.play({"accept": {"proposal": asked.seq}})
    assert {seq: (why.asked_by, why.agreed) for seq, why in undone().items()} == {
        6: (asked.actor, ["red"]),
        7: (asked.actor, ["red"]),
    }
    table.judge.play({"redo": {"reason": "No grounds."}})
    assert undone() == {}


def test_a_search_is_bounded_and_its_pages_miss_nothing(table, monkeypatch):
    monkeypatch.setattr(searches, "_SCANNED_BYTES", 1)
    request = pb.SearchEntriesRequest(game=table.id, filter=pb.EntryFilter(turn=2))
    first = table.red.line.call(JudgeServiceStub(table.red.line.channel).SearchEntries, request)
    assert (len(first.entries), first.next_seq, first.seq) == (0, 1, DISPUTE)
    assert [found.entry.seq for found in table.red.search(turn=2)] == [5, 6, 7]


def test_an_explanation_comes_in_the_callers_language(server, table):
    with connect(server, language=Language.RU) as client:
        working = client.game(table.id).explain(TEST)
    assert {rule.id for rule in working.rules} == {"B6", "B7", "B8", "B11"}
    assert [(m.rule, m.amount) for m in working.modifiers] == [("B7", 1), ("B8", 1)]
    assert (working.entry.turn, working.entry.disputed_in) == (1, [DISPUTE])
    assert "Брошено на столе" in working.sources[0]
    assert working.modifiers[1].sentence == "+1: модель не подчиняется командам [B8]"
    broken = pb.Change(path="squadrons.frigates.broken", before="false", after="true")
    broken.label, broken.before_words, broken.after_words = (
        "эскадрон frigates · сломлен",
        "нет",
        "да",
    )
    assert broken in working.changes.changes


def test_a_what_if_gives_the_other_outcome_or_its_chances(table):
    game = table.judge
    settled = game.what_if(TEST, {"out_of_command": False})
    assert not settled.situation.state.squadrons.squadrons["frigates"].broken
    assert [event.name for event in settled.events] == ["break_test_taken"]
    short = game.what_if(TEST, {"near_commodore": True})
    assert (short.dice.count, short.uncounted) == (1, "0/1")
    assert [(way.chance, way.probability) for way in short.possibilities] == [("1/2", 0.5)] * 2
    revived = game.what_if(TEST, corrections=[{"model": "frigate-4", "status": "active"}])
    assert [event.name for event in revived.events] == ["break_test_taken"]


@pytest.mark.parametrize(
    ("question", "code", "field"),
    [
        (lambda game: game.explain(99), "out_of_range", "seq"),
        (lambda game: game.compare(0, 99), "out_of_range", "to_seq"),
        (lambda game: game.preview(TAKE_TEST, at=99), "out_of_range", "seq"),
        (lambda game: game.what_if(TEST, [1]), "invalid", "fields"),
        (lambda game: game.what_if(TEST, {"near_commodore": True}, dice=[7]), "invalid", "dice[0]"),
        (
            lambda game: game.what_if(TEST, corrections=[{"hull": "x"}]),
            "invalid",
            "corrections[0].hull",
        ),
        (lambda game: list(game.search(seat="green")), "invalid", "filter.seat"),
    ],
)
def test_a_bad_question_is_refused_with_its_place(table, question, code, field):
    refusal = refusal_of(question, table.judge)
    assert (refusal.code, refusal.field) == (code, field)


def test_previews_and_what_ifs_touch_neither_the_record_nor_its_dice(admin):
    table = owing_a_test(admin)
    game, before = table.red, exported(table.red)
    seen = game.preview(TAKE_TEST)
    assert (seen.legal, seen.dice.count, list(seen.dice.rolls), list(seen.events)) == (
        True,
        4,
        [],
        [],
    )
    assert {o.name: o.chance for o in seen.outcomes} == {"passed": "15/16", "failed": "1/16"}
    assert exported(table.red) == before

    alone = {"break_test": TAKE_TEST["break_test"] | {"near_commodore": False}}
    entry = table.red.play(alone)
    before = exported(table.red)
    assert entry.rolls[0].first == 0
    assert game.what_if(entry.seq, {"near_commodore": True}).dice.count == 1
    assert exported(table.red) == before
    table.red.play({"concede": {}})
    assert audit(data := exported(table.red), RULESETS).ok
    assert Export(data, RULESETS).at().cup.rolled == 3


def test_a_preview_answers_for_the_seat_asked_for(admin):
    table = owing_a_test(admin)
    refused = table.blue.preview(TAKE_TEST)
    assert (refused.legal, refused.refusal.code, list(refused.outcomes)) == (False, "illegal", [])
    assert table.blue.preview(TAKE_TEST, seat="red").legal
    assert table.judge.preview(TAKE_TEST).legal
    assert table.red.preview({"brake_test": {}}).refusal.code == "invalid"
