"""Rule sets that the app has never heard of, and the options of those that it has."""

import re
from collections.abc import Mapping
from enum import StrEnum

import attrs
from playwright.sync_api import expect

from fleetlog.catalog import RULESETS
from fleetlog.engine import Count, Id, Remark
from fleetlog.rules.space import Hex
from tests.service.judge.tables import around
from tests.support import toy
from tests.support.browser import link, overflows
from tests.support.plugins import install_nim
from tests.support.servers import ADMIN_TOKEN, ServerProcess, connect, serve
from tests.web.hall import confirm as submit
from tests.web.hall import dialog, follow, press
from tests.web.playing import choose, confirm, entries, piece, roll
from tests.web.replays import button, card, expect_entry, open_replay

IN_GAME = re.compile(r"#/game/\w+$")


def started(page, admin, name="Start the game"):
    press(page, name)
    expect(page).to_have_url(IN_GAME)
    return admin.game(page.url.rpartition("/")[2])


def test_the_example_plugin_is_set_up_played_disputed_and_corrected(tmp_path, visitors):
    site = install_nim(tmp_path)
    with ServerProcess(tmp_path / "data", PYTHONPATH=site) as server, connect(server) as admin:
        page = visitors.phone(link(server, "new", ADMIN_TOKEN))
        follow(page, "Nim")
        expect(page.get_by_text("Whoever takes the last one wins.")).to_be_visible()
        expect(page.get_by_label("Stones in the heap")).to_have_value("5")
        page.get_by_label("Stones in the heap").fill("7")
        page.get_by_label("On this device").check()
        page.get_by_label("Real dice").check()
        game = started(page, admin)

        expect(page.locator(".piece.target")).to_have_count(3)
        piece(page, "5").tap()
        expect(page.get_by_role("group", name="How many").get_by_label("3")).to_be_checked()
        choose(page, "Confirm")
        roll(page, "whether a stone rolls back", 2)
        press(entries(page, "north takes 3 and rolls 2, leaving 4."), "Dispute")
        dialog(page).get_by_label("What is wrong?").fill("I took only two.")
        submit(page, "Call the judge")

        judge = visitors.phone(link(server, "", ADMIN_TOKEN), locale="ru-RU")
        judge.get_by_role("link", name="I took only two.").click()
        expect_entry(judge, 1)
        expect(judge.get_by_role("row", name="камней в куче")).to_have_text("камней в куче74")
        press(card(judge), "Рассудить")
        dialog(judge).get_by_label("Пересмотреть запись").check()
        dialog(judge).get_by_label("Причина").fill("Взято два.")
        press(dialog(judge), "Добавить исправление")
        expect(dialog(judge).get_by_label("Камней в куче")).to_have_value("4")
        dialog(judge).get_by_label("Камней в куче").fill("5")
        submit(judge, "Вынести решение")
        expect(card(judge)).to_contain_text("Теперь в куче 5 камней.")
        judge.get_by_label("Событие").select_option(label="Пересчёт")
        expect(judge.get_by_text("Найдена 1 запись")).to_be_visible()

        expect(entries(page, "The heap now has 5 stones.")).to_be_visible()
        expect(page.locator(".piece")).to_have_count(5)
        assert game.state() == {"stones": 5, "seats": ["south", "north"]}
        page.close()
        judge.close()


def test_a_sample_is_played_by_other_options_and_a_bad_one_loses_nothing(server, admin, visitors):
    page = visitors.phone(link(server, "new/rules/space", ADMIN_TOKEN))
    page.get_by_label("Start from").select_option(label="Duel")
    expect(page.get_by_text("Armour and rail guns")).to_be_visible()
    page.get_by_text("Rule options").click()
    page.get_by_label("roll again").check()
    page.get_by_label("Rounds").fill("3")
    page.get_by_label("Armour", exact=True).fill("9")
    page.get_by_label("Radius of the map").fill("0")
    press(page, "Next: the forces")
    expect(page.get_by_role("alert")).to_contain_text("1")
    assert not overflows(page)

    page.get_by_label("Radius of the map").fill("8")
    press(page, "Next: the forces")
    options = started(page, admin).state()["options"]
    expect(page.get_by_text("Round 1 of 3")).to_be_visible()
    assert (
        options.items()
        >= {
            "rounding": "down",
            "overflow": "hull",
            "hangars": "one_kind",
            "boarding_ties": "reroll",
            "rounds": 3,
            "radius": 8,
            "shuttle": {"armour": 9, "shield": 0, "speed": 6, "air_speed": 20},
        }.items()
    )


class Surface(StrEnum):
    GRASS = "grass"
    DEEP_MUD = "deep_mud"


@attrs.frozen
class Track:
    goal: Count
    surfaces: tuple[Surface, ...] = ()
    hurdle: Hex | None = None
    indoors: bool | None = None


@attrs.frozen
class Rescore:
    scores: Mapping[Id, Count]
    reason: Remark = ""


def test_a_plugin_with_no_words_or_samples_gets_a_control_for_every_kind(tmp_path, visitors):
    tracks = []

    def start(track, seats):
        tracks.append((track, tuple(seats)))
        return toy.RULES.start(track, seats)

    def rescore(race, actor, command, dice):
        return [toy.Moved("T3", seat, score) for seat, score in command.scores.items()]

    commands = {**toy.RULES.commands, "correct": Rescore}
    rules = attrs.evolve(toy.RULES, setup=Track, start=start, commands=commands, decide=rescore)
    with serve(tmp_path, rulesets={"toy": rules}) as server, connect(server) as admin:
        page = visitors.phone(link(server, "new/rules/toy", ADMIN_TOKEN))
        page.get_by_label("Goal").fill("40")
        for _ in range(2):
            press(page.get_by_role("group", name="Surfaces", exact=True), "Add")
        page.get_by_role("combobox", name="Surfaces 2").select_option(label="deep mud")
        press(page, "Remove: Surfaces 1")
        page.get_by_label("Set: Hurdle").check()
        page.get_by_label("q", exact=True).fill("-1")
        page.get_by_label("r", exact=True).fill("2")
        press(page.get_by_role("group", name="Side", exact=True), "Add")
        page.get_by_label("Side 3", exact=True).fill("зелёный")
        page.get_by_label("On this device").check()
        assert not overflows(page)
        game = started(page, admin)
        assert tracks[-1] == (Track(40, ("deep_mud",), Hex(-1, 2)), ("red", "blue", "зелёный"))

        judge = visitors.wide(link(server, f"replay/{game.id}", ADMIN_TOKEN))
        press(judge, "Correct")
        press(dialog(judge), "Add")
        dialog(judge).get_by_label("Name").fill("blue")
        dialog(judge).get_by_label("Value").fill("7")
        dialog(judge).get_by_label("Reason").fill("A head start.")
        submit(judge, "Correct")
        assert game.state()["scores"] == {"red": 0, "blue": 7, "зелёный": 0}
        page.close()
        judge.close()


def test_rules_with_no_corrections_offer_none(tmp_path, visitors):
    rules = attrs.evolve(toy.RULES, commands={"walk": toy.Walk, "run": toy.Run})
    with serve(tmp_path, rulesets={"toy": rules}) as server, connect(server) as admin:
        table = around(admin, admin.create_game({"ruleset": "toy", "seats": ["red"]}))
        page = open_replay(visitors.wide, server, table, "judge")
        expect(button(page, "Pause")).to_be_visible()
        expect(button(page, "Correct")).to_have_count(0)
        page.close()


def test_renamed_copies_have_all_that_the_originals_have(tmp_path, visitors):
    names = {"void": "space", "navy": "squadrons"}
    copies = {new: attrs.evolve(RULESETS[old], name=new) for new, old in names.items()}
    with serve(tmp_path, rulesets=copies) as server, connect(server) as admin:
        page = visitors.wide(link(server, "", ADMIN_TOKEN))
        expect(page.get_by_role("link", name="New game")).to_be_visible()
        expect(page.get_by_role("link", name="Real table")).to_have_count(0)
        page.get_by_role("button", name="Refereed game").click()
        choose(page, "Report a loss")
        confirm(page)
        page.goto(link(server, "new"))
        page.get_by_role("button", name="Duel").click()
        expect(page.get_by_text("Round 1 of 10")).to_be_visible()
        game = admin.game(page.url.rpartition("/")[2])
        page.goto(link(server))
        expect(page.get_by_text("In play · round 1")).to_be_visible()

        judge = visitors.wide(link(server, f"replay/{game.id}", ADMIN_TOKEN))
        press(judge, "Correct")
        dialog(judge).get_by_label("What to correct").select_option(label="hammer")
        dialog(judge).get_by_label("Facing").select_option(label="1: north-east")
        dialog(judge).get_by_label("Reason").fill("Knocked.")
        submit(judge, "Correct")
        assert game.state()["units"]["hammer"]["facing"] == 1
        page.close()
        judge.close()
