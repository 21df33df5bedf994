"""Exports opened on a server by someone with no token."""

import pytest

from fleetlog.engine import Signer
from fleetlog.files import save_receipt
from fleetlog.service.api.judge import uploads
from tests.inquiry.cases import DISPUTE, OVERTURN, TEST, disputed
from tests.service.judge.tables import refusal_of
from tests.support.servers import connect

SIGNER = Signer(bytes(32))


@pytest.fixture
def stranger(server):
    with connect(server, None) as client:
        yield client


def test_a_sound_export_comes_back_as_entries_with_situations_and_is_not_kept(stranger, admin):
    opened = stranger.open_export(disputed().export(SIGNER), key=SIGNER.key_id)
    assert opened.audit.ok and "key that you gave" in " ".join(opened.audit.proven)
    assert (opened.game.title, opened.game.open_disputes) == ("Sample dispute", 1)
    assert [found.entry.situation.seq for found in opened.entries] == list(range(DISPUTE + 1))
    assert opened.entries[TEST].disputed_in == [DISPUTE]
    assert list(admin.games()) == []


def test_the_server_signs_no_entry_of_an_upload(stranger):
    opened = stranger.open_export(disputed().export(), start=TEST)
    assert opened.entries[0].entry.seq == TEST
    assert not any(found.entry.HasField("receipt") for found in opened.entries)


def test_each_entry_can_come_with_its_working_in_pages_of_bounded_size(stranger, monkeypatch):
    data = disputed().export()
    opened = stranger.open_export(data, explain=True)
    assert len(opened.workings) == len(opened.entries) == DISPUTE + 1
    assert [modifier.rule for modifier in opened.workings[TEST].modifiers] == ["B7", "B8"]
    assert not any(working.HasField("entry") for working in opened.workings)
    monkeypatch.setattr(uploads, "PAGE_BYTES", 1)
    page = stranger.open_export(data, start=TEST, explain=True)
    assert (len(page.entries), len(page.workings), page.next_seq) == (1, 1, TEST + 1)


def test_a_damaged_file_or_another_key_fails_the_audit_and_shows_nothing(stranger):
    data = disputed().export(SIGNER)
    damaged = stranger.open_export(data.replace(b"were in command", b"were in comfort"))
    assert damaged.audit.bad_entry == DISPUTE
    for opened in (damaged, stranger.open_export(b""), stranger.open_export(data, key="0" * 32)):
        assert opened.audit.flaw.message and not (opened.audit.ok or opened.entries)


def test_a_log_cut_by_its_own_server_fails_against_a_players_receipt(stranger, tmp_path):
    match = disputed()
    cut = match.export(SIGNER)
    seq = match.play("judge", OVERTURN).seq
    save_receipt(SIGNER.sign(match.game.terms.id, seq, match.records[seq].hash), tmp_path / "kept")
    kept = [(tmp_path / "kept").read_bytes()]
    assert stranger.open_export(match.export(SIGNER), receipts=kept).audit.ok
    assert not stranger.open_export(cut, receipts=kept).audit.ok


def test_an_upload_is_bounded(stranger, monkeypatch):
    data = disputed().export()
    assert refusal_of(stranger.open_export, data, receipts=[b"{"]).field == "receipts[0]"
    assert refusal_of(stranger.open_export, data, receipts=[b"{}"] * 17).field == "receipts"
    monkeypatch.setattr(uploads, "_MOST_SECONDS", -1)
    assert refusal_of(stranger.open_export, data).code == "limit"
