"""A tournament's form is refused if what it showed has changed, and only then."""

import pytest
from playwright.sync_api import expect

from tests.web.hall import (
    NAMES,
    address,
    confirm,
    dialog,
    enter_scores,
    new_cup,
    press,
    slip,
    step,
    table,
)

ADA, BEN, *_ = NAMES
STALE = "This changed while the form was open"
SUBMIT = "**/fleetlog.v1.TournamentService/SubmitToTournament"


def report(number, **scores):
    return {"report_result": {"table": number, "scores": scores}}


def first_result(cup):
    return dict(cup.read().rounds[0].tables[0].result.scores)


@pytest.fixture
def cup(admin):
    return new_cup(admin)


@pytest.fixture
def desk(server, cup, visitors):
    return visitors.wide(address(server, cup, "hall"))


@pytest.fixture
def form(desk):
    """The result of table 1, typed in as 0:5 and not yet saved."""
    press(table(desk, 1), "Enter result")
    for name, score in [(ADA, "0"), (BEN, "5")]:
        dialog(desk).get_by_role("spinbutton", name=name).fill(score)
    return dialog(desk)


def test_an_open_form_does_not_overwrite_a_result_confirmed_meanwhile(admin, cup, desk, form):
    for player in "ab":
        admin.tournament(cup.id, slip(cup, player).token).submit(report(1, a=3, b=1))
    press(form, "Save")
    expect(form.get_by_role("alert")).to_contain_text(f"The result is now: {ADA} wins, 3:1.")
    assert first_result(cup) == {"a": 3, "b": 1}

    press(form, "Start again")
    expect(form.get_by_role("spinbutton", name=ADA)).to_have_value("3")
    form.get_by_role("spinbutton", name=BEN).fill("2")
    confirm(desk, "Save")
    assert first_result(cup) == {"a": 3, "b": 2}


def test_a_players_open_form_says_that_the_pairing_has_changed(server, cup, visitors):
    phone = visitors.phone(address(server, cup, token=slip(cup, "a").token))
    press(phone, "Report the result")
    enter_scores(dialog(phone), {ADA: 3, BEN: 1})
    cup.submit({"swap": {"players": ["a", "c"]}})
    press(dialog(phone), "Send")
    expect(dialog(phone).get_by_role("alert")).to_contain_text("no longer meet at this table")


@pytest.mark.parametrize(
    ("meanwhile", "counts"),
    [(report(1, a=3, b=1), {"a": 3, "b": 1}), (report(2, c=1, d=0), {"a": 0, "b": 5})],
    ids=["this table", "another table"],
)
def test_the_server_judges_what_comes_while_the_form_is_sent(cup, desk, form, meanwhile, counts):
    def overtake(route):
        cup.submit(meanwhile)
        route.continue_()

    desk.route(SUBMIT, overtake, times=1)
    with desk.expect_response(SUBMIT) as first:
        press(form, "Save")
    assert first.value.json()["code"] == "aborted"
    expect(desk.locator("form[aria-busy]")).to_have_count(0)
    assert first_result(cup) == counts


def test_a_no_show_does_not_fall_on_the_same_table_of_the_next_round(cup, form):
    press(form, "Forfeit or no-show")
    form.get_by_role("radio", name="Both").check()
    form.get_by_role("checkbox").check()
    for command in (report(1, a=1, b=0), report(2, c=1, d=0), {"pair_round": {}}):
        cup.submit(command)
    form.locator("button.danger").click()
    expect(form).to_contain_text(STALE)
    assert not any(player.dropped for player in cup.read().players)


def test_a_clock_that_another_official_started_is_not_started_again(cup, desk):
    press(step(desk), "Start the clock")
    cup.submit({"start_clock": {"minutes": 5}})
    ends = cup.read().tournament.clock.ends_at
    press(dialog(desk), "Start the clock")
    expect(dialog(desk)).to_contain_text(STALE)
    assert cup.read().tournament.clock.ends_at == ends


def test_a_name_that_was_erased_meanwhile_does_not_come_back(server, cup, visitors):
    desk = visitors.wide(address(server, cup, "players"))
    press(desk, f"More for {ADA}")
    press(dialog(desk), "Rename")
    dialog(desk).get_by_label("Name").fill("Ada B. Sample")
    cup.erase("a")
    press(dialog(desk), "Save")
    expect(dialog(desk)).to_contain_text(STALE)
    assert cup.read().players[0].name == "a"
