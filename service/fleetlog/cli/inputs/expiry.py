"""`--expires`: when a new token stops working."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import click

__all__ = ["expires_option"]

_UNITS = {"m": "minutes", "h": "hours", "d": "days"}


def _read_expiry(_: click.Context, __: click.Parameter, text: str | None) -> datetime | None:
    if text is None:
        return None
    with suppress(ValueError, OverflowError, OSError):
        if span := re.fullmatch(r"(\d+)([mhd])", text):
            now = datetime.now(UTC).replace(microsecond=0)
            return now + timedelta(**{_UNITS[span[2]]: int(span[1])})
        return datetime.fromisoformat(text).astimezone(UTC)
    raise click.BadParameter("expected 90m, 12h, 30d or the like, or a time: 2030-05-31T18:00.")


expires_option = click.option(
    "--expires",
    metavar="WHEN",
    callback=_read_expiry,
    help="When the token stops working: 90m, 12h, 30d, or a date and time. By default never.",
)
