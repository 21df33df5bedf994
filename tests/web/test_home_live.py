"""Home keeps itself up to date from WatchGames."""

from playwright.sync_api import expect

from tests.store.play import CONCEDE, END_TURN, NOTE, duel
from tests.support.browser import link, overflows
from tests.support.servers import ServerProcess, connect
from tests.web.test_home import cards


def start(admin, title, **options):
    made = admin.create_game(duel() | {"title": title, "clock": {"bank": 86_400}}, **options)
    return [admin.game(made.game.id, made.tokens.seats[seat]) for seat in ("red", "blue")]


def test_a_dispute_reaches_a_judge_and_leaves_with_its_ruling(server, admin, visitors):
    red, _ = start(admin, "Table 1")
    red.play(NOTE)
    page = visitors.phone()
    # With no timers, only the stream can bring the news.
    page.clock.install()
    page.goto(link(server, token=admin.issue_token("judge").token))
    expect(cards(page)).to_have_count(1)
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)
    queue = page.get_by_role("heading", name="Awaiting a ruling")
    expect(queue).to_be_hidden()
    red.play({"dispute": {"entry": 1, "text": "Out of range"}})
    expect(cards(page).filter(has_text="Out of range")).to_be_visible()
    expect(cards(page).filter(has_text="1 dispute")).to_be_visible()
    page.clock.resume()
    admin.game(red.id).play({"ruling": {"entry": 1, "verdict": "upheld", "reason": "Fair"}})
    expect(queue).to_be_hidden()


def test_a_league_player_sees_whom_they_play_and_when_it_is_their_move(server, admin, visitors):
    ann = admin.league().register("ann", "Anna").token
    admin.league().register("bob", "Борис <b>")
    page = visitors.phone(link(server, token=ann))
    expect(page.get_by_text("No games here yet")).to_be_visible()
    red, _ = start(admin, "First", players={"red": "bob", "blue": "ann"})
    expect(cards(page)).to_contain_text("Waiting for Борис <b>")
    page.get_by_role("button", name="Your move").tap()
    expect(page.get_by_text("No game is waiting for you")).to_be_visible()
    red.play(END_TURN)
    expect(cards(page)).to_contain_text("Against Борис <b>")
    expect(cards(page)).to_contain_text("Time runs out")
    assert not overflows(page)
    admin.delete(red.id)
    expect(cards(page)).to_have_count(0)


def test_more_keys_than_connections_all_stay_fresh_and_no_card_moves(server, admin, visitors):
    games, page = [start(admin, f"Game {n}") for n in range(8)], visitors.wide(link(server))
    keys = [{"token": red.line.token, "scope": red.id, "seat": "red"} for red, _ in games]
    page.evaluate("async (keys) => keys.forEach((await import('/app/core/keyring.js')).keep)", keys)
    page.reload()
    titles = [f"Game {n}" for n in reversed(range(8))]
    expect(cards(page).locator("h3")).to_have_text(titles)
    cards(page).first.evaluate("(card) => (card.untouched = true)")
    for _, blue in reversed(games):
        blue.play(CONCEDE)
    expect(cards(page).filter(has_text="You won")).to_have_count(8)
    expect(cards(page).locator("h3")).to_have_text(titles)
    assert cards(page).first.evaluate("(card) => card.untouched")


def test_home_says_when_it_is_cut_off_and_starts_afresh_on_another_store(tmp_path, visitors):
    with ServerProcess(tmp_path / "data") as server:
        with connect(server) as admin:
            start(admin, "Before", public=True)
        page = visitors.phone(link(server))
        expect(cards(page).locator("h3")).to_have_text(["Before"])
        server.kill()
        expect(page.get_by_text("No connection, so these games")).to_be_visible()
        server.data = tmp_path / "other"
        with connect(server.start()) as admin:
            start(admin, "After", public=True)
        expect(cards(page).locator("h3")).to_have_text(["After"])
        expect(page.get_by_text("No connection, so these games")).to_be_hidden()
        page.close()


def test_a_token_that_is_revoked_loses_its_games_at_once(server, admin, visitors):
    start(admin, "Private")
    issued = admin.issue_token("spectator")
    page = visitors.wide(link(server, token=issued.token))
    expect(cards(page)).to_have_count(1)
    admin.revoke_token(issued.credential.id)
    expect(page.get_by_role("heading", name="How to get in")).to_be_visible()
    expect(cards(page)).to_have_count(0)
