"""Opening an export in the browser."""

from playwright.sync_api import expect

from fleetlog.files.receipts import save_receipt
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST
from tests.service.helpers import exported
from tests.service.judge.tables import seated
from tests.support.browser import link, overflows
from tests.web.replays import button, card, expect_entry, lines, open_replay


def give(page, label, name, data):
    with page.expect_file_chooser() as asked:
        button(page, label).click()
    asked.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def test_a_downloaded_game_passes_with_its_receipt_and_replays(server, table, visitors):
    player = open_replay(visitors.wide, server, table, "red")
    button(player, "Download the game").click()
    saved = []
    for save in player.get_by_role("dialog").locator(".menu button").all():
        with player.expect_download() as download:
            save.click()
        saved.append((download.value.suggested_filename, download.value.path().read_bytes()))
    log, receipt = saved

    page = visitors.phone(link(server, "audit"))
    give(page, "Choose a file", *log)
    expect(page.get_by_role("heading", name="The audit passes")).to_be_visible()
    expect(page.locator(".notProven")).to_contain_text("able dice")
    expect(page.locator(".proven")).not_to_contain_text("receipt")
    give(page, "Add a receipt", *receipt)
    expect(page.locator(".proven")).to_contain_text("receipt")
    expect(page.locator(".verdict > .notice")).to_contain_text("later entries may exist")

    expect(lines(page)).to_have_count(DISPUTE + 1)
    button(page, "Show").click()
    expect_entry(page, TEST)
    expect(page.locator(".board")).to_contain_text("Broken")
    expect(page.locator(".replay .working")).to_contain_text("+1: a model out of command")
    page.get_by_role("combobox", name="Seat").select_option("blue")
    expect(lines(page)).to_have_count(3)
    assert not overflows(page)

    expect(page).to_have_url(link(server, f"audit/{TEST}?seat=blue"))
    button(page, "Русский").click()
    expect(card(page)).to_contain_text("Тест провален.")


def test_a_tampered_export_names_the_first_bad_entry_and_is_not_replayed(server, table, visitors):
    tampered = exported(table.red).replace(b"cruiser-3\xa5cause", b"cruiser-2\xa5cause")
    page = visitors.wide(link(server, "audit"))
    give(page, "Choose a file", "game.fleetlog", tampered)
    expect(page.get_by_role("alert")).to_contain_text("The first bad entry is 5")
    expect(page.locator(".replay")).to_have_count(0)

    give(page, "Another file", "film.mp4", bytes(1_600_000))
    expect(page.locator(".toast")).to_contain_text("film.mp4 is too large to open here.")
    give(page, "Another file", "<b>list</b>.txt", b"red, blue")
    expect(page.get_by_role("alert")).to_contain_text("<b>list</b>.txt")
    expect(page.get_by_role("alert")).not_to_contain_text("first bad entry")


def test_a_later_receipt_or_another_key_fails_a_sound_export(
    server, admin, table, visitors, tmp_path
):
    cut_short = exported(table.red)
    table.judge.play(OVERTURN)
    save_receipt(table.judge.receipt, kept := tmp_path / "judge.json")
    page = visitors.wide(link(server, "audit"))
    give(page, "Choose a file", "game.fleetlog", cut_short)
    give(page, "Add a receipt", "notes.json", b"{}")
    expect(page.locator(".toast")).to_contain_text("notes.json")
    give(page, "Add a receipt", "judge.json", kept.read_bytes())
    expect(page.get_by_role("alert")).to_contain_text("ends")
    button(page, "Check the file alone").click()

    for key, verdict in [("0" * 32, "fails"), (admin.signing_keys()[0].id, "passes")]:
        button(page, "Check the key").click()
        page.get_by_label("Signing key").fill(key)
        button(page, "Check").click()
        expect(page.get_by_role("heading", name=f"The audit {verdict}")).to_be_visible()
    expect(page.locator(".notProven")).not_to_contain_text("key")


DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, data] of files) dataTransfer.items.add(new File([new Uint8Array(data)], name));
  dispatchEvent(new DragEvent("drop", { dataTransfer }));
}"""


def drop(page, **files):
    page.evaluate(DROP, [[name, list(data)] for name, data in files.items()])


def receipt_of(game, folder):
    list(game.entries())
    save_receipt(game.receipt, folder / game.id)
    return (folder / game.id).read_bytes()


def test_a_key_may_have_its_label_and_a_bad_one_is_not_the_exports_fault(
    server, admin, table, visitors
):
    page = visitors.phone(link(server, "audit"))
    give(page, "Choose a file", "game.fleetlog", exported(table.red))
    key = admin.signing_keys()[0].id
    button(page, "Check the key").click()
    page.get_by_label("Signing key").fill(f"Key fingerprint: {key[:-3]}")
    button(page, "Check").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("This is not one key.")
    page.get_by_label("Signing key").fill(f"Key fingerprint: {key}")
    button(page, "Check").click()
    expect(page.locator(".proven")).to_contain_text("key that you gave")


def test_a_dropped_receipt_joins_the_export_and_another_games_is_left_out(
    server, admin, table, visitors, tmp_path
):
    own, others = (receipt_of(each.red, tmp_path) for each in (table, seated(admin)))
    page = visitors.wide(link(server, "audit"))
    expect(button(page, "Choose a file")).to_be_visible()
    drop(page, own=own)
    expect(page.locator(".toast")).to_contain_text("own is a receipt.")

    drop(page, game=exported(table.red))
    expect_entry(page, DISPUTE)
    drop(page, others=others)
    expect(page.locator(".toast")).to_contain_text("others: The receipt is for the game")
    expect(page.get_by_role("heading", name="The audit passes")).to_be_visible()
    drop(page, own=own.decode().encode("utf-16"))
    expect(page.locator(".proven")).to_contain_text("receipt")
