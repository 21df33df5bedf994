"""The files that users write and keep: scripts and receipts."""

from fleetlog.files.receipts import read_receipt, save_receipt
from fleetlog.files.scripts import Script, parse_script, read_script

__all__ = ["Script", "parse_script", "read_receipt", "read_script", "save_receipt"]
