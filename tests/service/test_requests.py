"""Requests and refusals as they are on the wire."""

import json

import attrs
import grpc
import pytest
from grpc_status import rpc_status

from fleetlog.client.errors import refusal_from
from fleetlog.engine import Code, DiceNeeded, Language, Refusal
from fleetlog.service.api.refusals import STATUS
from fleetlog.v1 import game_pb2 as pb
from tests.service import helpers as h
from tests.support import toy
from tests.support.servers import connect, serve


def refusal_of(line, rpc, request, **headers):
    with pytest.raises(grpc.RpcError) as caught:
        h.send(line, rpc, request, **headers)
    return refusal_from(caught.value, line.address)


def test_every_refusal_has_a_status():
    assert set(STATUS) == set(Code)


def test_a_refusal_has_typed_details(race):
    with pytest.raises(grpc.RpcError) as caught:
        h.send(
            race.red.line, "Submit", h.play_request(race.red, "a", {"walk": {"steps": 4}}).submit
        )
    detail = pb.Refusal()
    rpc_status.from_call(caught.value).details[0].Unpack(detail)
    assert caught.value.code() == grpc.StatusCode.FAILED_PRECONDITION
    assert detail == pb.Refusal(
        code="illegal", id="illegal", rule="T1", marks="S", message="A walk is at most 3."
    )


def test_a_refusal_has_the_same_id_in_each_language(race):
    stale = h.request_for(
        "Submit", game=race.id, command_id="a", command={"common": {"concede": {}}}, expected_seq=9
    )
    english, russian = (
        refusal_of(race.red.line, "Submit", stale, **{"accept-language": language.value})
        for language in Language
    )
    assert english.message() != russian.message()
    assert (english.id, russian.id) == ("server.moved_on", "server.moved_on")


def test_a_malformed_command_is_refused_by_its_place(race):
    for command, field, cause in [
        ({}, "command", ""),
        ({"json": "{"}, "command", "Line 1"),
        ({"json": '{"walk": {"steps": 1, "steps": 2}}'}, "command", "repeated"),
        ({"json": '{"walk": {"steps": 3.9}}'}, "walk.steps", "3.9"),
        ({"json": '{"walk": {"stepz": 1}}'}, "walk", "stepz"),
        ({"json": '{"note": {"text": "\\ud800"}}'}, "note.text", ""),
        ({"common": {"undo": {}}}, "undo.to", ""),
        ({"common": {"ruling": {"entry": 0, "verdict": 7}}}, "ruling.verdict", "7"),
        ({"squadrons": {"end_turn": {}}}, "command", "toy"),
    ]:
        request = h.request_for("Submit", game=race.id, command_id="a", command=command)
        refusal = refusal_of(race.red.line, "Submit", request)
        assert refusal.code == "invalid", command
        assert refusal.field.startswith(field) and cause in str(refusal), refusal
    assert race.red.read().game.seq == 0


def test_bytes_that_are_not_the_request_are_refused(admin):
    assert "not a valid GetGameRequest" in str(refusal_of(admin.line, "GetGame", b"\xff"))
    assert "has fields that" in str(refusal_of(admin.line, "GetGame", b"\xf8\x01\x01"))


def test_a_token_must_come_as_a_bearer(admin):
    refusal = refusal_of(admin.line, "WhoAmI", b"", authorization=admin.line.token)
    assert refusal.code == "unauthenticated"
    assert "Bearer TOKEN" in str(refusal) and admin.line.token not in str(refusal)


def test_a_long_refusal_still_arrives(tmp_path):
    def decide(*_):
        raise toy.NOT_RACING(seat="Я" * 100_000)

    rulesets = {"toy": attrs.evolve(toy.RULES, decide=decide)}
    with (
        serve(tmp_path, rulesets=rulesets) as server,
        connect(server) as admin,
        h.refused("illegal", "ЯЯЯ…"),
    ):
        h.new_race(admin).red.play(h.WALK)


def test_a_seat_that_the_game_lacks_is_refused_by_its_field(race):
    with h.refused("invalid", "^acting_for: .*red"):
        race.judge.play(h.WALK, acting_for="Я" * 100_000)
    with h.refused("invalid", "^acting_for: .*green"):
        next(race.judge.actions(acting_for="green"))


def test_a_refusal_leaves_a_play_stream_open_and_in_order(race):
    commands = [h.WALK, {"walk": {"steps": 4}}, h.WALK]
    requests = [h.play_request(race.red, str(n), command) for n, command in enumerate(commands)]
    replies = h.send(race.red.line, "Play", iter([*requests, requests[0]]))
    assert [reply.refusal.rule or reply.entry.seq for reply in replies] == [1, "T1", 2, 1]


def test_table_dice_are_asked_for_roll_by_roll(admin):
    red = h.new_race(admin, dice="table").red

    def needed(faces):
        with pytest.raises(DiceNeeded) as caught:
            red.play({"run": {"count": 2}}, faces, command_id="once")
        asked, throw = caught.value, caught.value.throw
        assert (asked.seq, throw.seat, throw.sides) == (0, "red", 6)
        return [roll.faces for roll in asked.rolls], throw.count, throw.purpose

    assert needed([]) == ([], 2, "run")
    assert needed([6, 2]) == ([(6, 2)], 1, "sprint")
    for faces in ([6, 2, 7], [6, 2, 0], [6, 2, 3, 1]):
        with pytest.raises(Refusal, match="dice"):
            red.play({"run": {"count": 2}}, faces)
    entry = red.play({"run": {"count": 2}}, [6, 2, 3], command_id="once")
    assert {roll.typed_by for roll in entry.rolls} == {entry.actor.credential}
    assert red.state()["scores"]["red"] == 11


def test_accept_language_picks_the_language_of_each_call(race):
    race.red.play(h.WALK)
    page = h.request_for("ListEntries", game=race.id, from_seq=1, detail={"sentences": True})
    too_far = h.play_request(race.red, "a", {"walk": {"steps": 4}}).submit
    english = "red is at 1.", "A walk is at most 3."
    russian = "red на отметке 1.", "Пешком можно пройти не больше 3."
    for header, wanted in {
        "ru": russian,
        "en-GB,ru;q=0.8": english,
        "uk, RU-ru;q=0.9, en;q=0.8": russian,
        "fr": english,
    }.items():
        (entry,) = h.send(race.red.line, "ListEntries", page, accept_language=header).entries
        refusal = refusal_of(race.red.line, "Submit", too_far, accept_language=header)
        assert (entry.events[0].sentence, str(refusal)) == wanted


def test_ids_may_be_cyrillic_and_have_spaces(admin):
    made = admin.create_game(h.RACE | {"seats": ["красный флот", "синий"]}, command_id="игра 1")
    seat = admin.game(made.game.id, made.tokens.seats["красный флот"])
    assert seat.play(h.WALK, command_id="ход 1").actor.seat == "красный флот"


def test_games_are_listed_in_pages(admin):
    made = {h.new_race(admin).id for _ in range(5)}
    pages = [h.call(admin.line, "ListGames", page_size=2)]
    while token := pages[-1].next_page_token:
        pages.append(h.call(admin.line, "ListGames", page_size=2, page_token=token))
    assert [len(page.games) for page in pages] == [2, 2, 1]
    assert {game.id for page in pages for game in page.games} == made


def test_pages_of_actions_agree_though_the_game_moves_on(race, monkeypatch):
    race.red.play(h.WALK)
    whole = list(race.red.actions())
    monkeypatch.setattr("fleetlog.service.api.actions.PAGE_BYTES", 0)
    paged = race.red.actions()
    first = next(paged)
    race.blue.play({"concede": {}})
    assert [first, *paged] == whole


def test_every_listed_sample_can_be_created(admin):
    samples = [s for rules in admin.rulesets() if rules.name != "tournament" for s in rules.samples]
    assert samples
    for sample in samples:
        made = admin.create_game(sample.scenario).game
        assert made.seats == json.loads(sample.scenario)["seats"]
