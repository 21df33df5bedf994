"""An export that was cut at an earlier entry, and closed with that entry's true receipt."""

from fleetlog.catalog import RULESETS
from fleetlog.engine import Export, Receipt
from fleetlog.engine.record import export_chunks
from fleetlog.files import save_receipt
from tests.service.helpers import exported
from tests.store.play import CONCEDE, NOTE, start
from tests.support.commands import fleetlog, fleetlog_json

HINT = "later entries may exist"


def test_it_passes_with_a_warning_whose_advice_exposes_it(admin, tmp_path):
    game, _ = start(admin)
    sent = game.play(NOTE).receipt
    early = Receipt(sent.game, sent.seq, sent.hash, sent.public_key, sent.signature)
    game.play(CONCEDE)
    (whole := tmp_path / "whole").write_bytes(exported(game))
    records = Export(whole.read_bytes(), RULESETS).records(0, early.seq + 1)
    (cut := tmp_path / "cut").write_bytes(b"".join(export_chunks(records, early)))

    assert HINT not in fleetlog("verify", whole).output
    assert "warning" not in fleetlog_json("verify", whole)
    assert "each player's latest receipt" in fleetlog("verify", cut).output
    assert "более поздние записи" in fleetlog_json("verify", cut, "--lang", "ru")["warning"]
    assert HINT in fleetlog("report", cut, "--out", page := tmp_path / "report.html").output
    assert "get a new export" in page.read_text(encoding="utf-8")

    save_receipt(game.receipt, latest := tmp_path / "receipt")
    assert not fleetlog_json("verify", cut, "--receipt", latest, status=1)["ok"]
