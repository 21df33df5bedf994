"""Deleting in the app, and what the others then see."""

import json

from playwright.sync_api import expect

from fleetlog.engine.record import audit_tombstone
from fleetlog.files.receipts import parse_receipt, parse_tombstone, save_receipt, save_tombstone
from tests.support.browser import link, overflows
from tests.support.servers import ADMIN_TOKEN
from tests.web.hall import address, choose_file, confirm, dialog, new_cup, press
from tests.web.playing import battle, from_menu, seat_link


def expect_tombstone(page):
    expect(page.get_by_role("heading", name="This has been deleted")).to_be_visible()
    expect(page.get_by_role("heading", name="signature is valid")).to_be_visible()
    assert not overflows(page)


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_text()


def test_the_owner_is_asked_first_and_a_player_is_left_with_proof(server, admin, visitors):
    made = admin.create_game(battle())
    admin.game(made.game.id).fork()
    player = visitors.phone(seat_link(server, made))
    press(player, "More")
    expect(dialog(player)).to_contain_text("Download")
    expect(dialog(player)).not_to_contain_text("Delete")

    owner = visitors.phone(link(server, f"game/{made.game.id}", ADMIN_TOKEN))
    from_menu(owner, "Delete the game")
    expect(dialog(owner)).to_contain_text("It is not over yet. 1 fork is deleted too.")
    press(dialog(owner), "Cancel")
    assert len(list(admin.games())) == 2
    from_menu(owner, "Delete the game")
    press(dialog(owner), "Delete the game")
    for page in (owner, player, visitors.phone(seat_link(server, made, "blue"))):
        expect_tombstone(page)
    assert list(admin.games()) == []

    tombstone = parse_tombstone(downloaded(player, "Save the tombstone"))
    receipt = parse_receipt(downloaded(player, "Save my receipt"))
    assert audit_tombstone(tombstone, receipts=[receipt]).flaw is None
    expect(player.locator(".proven")).to_contain_text("the receipt")


def test_a_fork_is_deleted_from_its_replay_and_a_tournaments_game_is_not(server, admin, visitors):
    game = next(admin.games(tournament=new_cup(admin, games=True).id)).id
    page = visitors.wide(link(server, f"replay/{game}", ADMIN_TOKEN))
    expect(page.get_by_role("button", name="Download the game")).to_be_visible()
    expect(page.get_by_role("button", name="Delete")).to_have_count(0)
    fork = admin.game(game).fork().game.id
    page.goto(link(server, f"replay/{fork}"))
    press(page, "Delete the fork")
    press(dialog(page), "Delete the fork")
    expect_tombstone(page)
    assert admin.tombstone(fork).game == fork


def test_an_organiser_erases_judges_names_and_deletes_the_tournament(server, admin, visitors):
    cup = new_cup(admin, games=True)
    for name in ("Olga", "Pavel"):
        cup.appoint_judge(name)
    player = visitors.phone(address(server, cup, token=cup.slips().slips[0].token))
    page = visitors.phone(address(server, cup, "settings"))
    press(page.get_by_role("listitem").filter(has_text="Olga"), "Erase the name")
    confirm(page, "Erase the name")
    expect(page.get_by_text("Olga")).to_have_count(0)
    press(page.get_by_role("listitem").filter(has_text="Pavel"), "Dismiss")
    dialog(page).get_by_label("Erase the name too").check()
    confirm(page, "Dismiss")
    assert {each.name for each in admin.tokens(cup.id)} == {""}

    press(page, "Delete the tournament")
    expect(dialog(page)).to_contain_text("Its 2 games are deleted too.")
    press(dialog(page), "Delete the tournament")
    expect_tombstone(page)
    expect_tombstone(player)


def test_the_audit_page_checks_a_tombstone(server, admin, visitors, tmp_path):
    game, path = admin.create_game(battle()).game.id, tmp_path / "saved.json"
    page = visitors.phone(link(server, "audit"))

    def give(button):
        choose_file(page, page.get_by_role("button", name=button), path.name, path.read_bytes())

    save_tombstone(admin.delete(game), path)
    true = json.loads(path.read_text())["tombstone"]
    give("Choose a file")
    expect(page.locator(".proven")).to_contain_text(f"had the log of {game}")
    save_receipt(server.app.signer.sign(game, 5, bytes(32)), path)
    give("Add a receipt")
    expect(page.get_by_role("alert")).to_contain_text("the log was cut before it was deleted")
    path.write_text(json.dumps({"tombstone": true | {"seq": 5}}))
    give("Another file")
    expect(page.get_by_role("alert")).to_contain_text("signature is false")
    assert not overflows(page)
