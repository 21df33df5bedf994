"""Output. All of it is `spelt_out`, so that users' text cannot steer the terminal."""

import json
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from traceback import format_exception
from typing import Any

import click
from attrs import frozen

from fleetlog.engine import Language, Refusal, Text
from fleetlog.engine.base import RulesUnavailable, spelt_out
from fleetlog.engine.record import Progress

__all__ = ["Terminal"]


@frozen
class Terminal:
    """Speaks to a person in their language, or with `as_json` to a program."""

    language: Language = Language.EN
    as_json: bool = False

    def words(self, text: Text | str, **style: Any) -> str:
        """Safe text, in one of `click.style`'s styles."""
        words = spelt_out(text.render(self.language) if isinstance(text, Text) else text)
        return click.style(words, **style) if style else words

    def say(self, text: Text | str = "", *, err: bool = False, **style: Any) -> None:
        """One line."""
        click.echo(self.words(text, **style), err=err)

    def line(self, *pieces: str) -> None:
        """One line, from pieces that `words` has made safe."""
        click.echo("".join(pieces))

    def hanging(self, margin: str, words: str) -> None:
        """Safe `words` beside a margin, wrapped to a terminal. A pipe gets them on one line."""
        used = indent = len(click.unstyle(margin))
        width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
        lines: list[list[str]] = [[]]
        for word in words.split(" "):
            size = len(click.unstyle(word))
            if lines[-1] and used + size >= width:
                lines.append([])
                used = indent
            lines[-1].append(word)
            used += size + 1
        click.echo(margin + ("\n" + " " * indent).join(map(" ".join, lines)))

    def heading(self, text: Text | str) -> None:
        """A gap, and a line in bold."""
        self.say()
        self.say(text, bold=True)

    def traceback(self, refusal: Refusal | None) -> None:
        """On standard error, what a rule set raised, if that is behind the refusal."""
        if isinstance(refusal, RulesUnavailable) and refusal.fault is not None:
            for line in "".join(format_exception(refusal.fault)).splitlines():
                self.say(line, err=True)

    def json(self, data: object, *, indent: int | None = 2) -> None:
        """ASCII JSON, which reads the same in every code page."""
        click.echo(json.dumps(data, indent=indent))

    def table(self, head: Sequence[Text | str], rows: Iterable[Sequence[Text | str]]) -> None:
        """Columns that are never cut, since people copy ids out of them."""
        from rich.cells import cell_len, set_cell_size

        cells = [[self.words(cell) for cell in row] for row in (head, *rows)]
        widths = [max(map(cell_len, column)) for column in zip(*cells, strict=True)]
        for number, row in enumerate(cells):
            padded = "  ".join(map(set_cell_size, row, widths)).rstrip()
            click.echo(padded if number else click.style(padded, bold=True))

    @contextmanager
    def progress(self, label: Text) -> Iterator[Progress]:
        """A bar on standard error, which appears only if the work turns out to be long."""
        from fleetlog.cli.output.progress import LateBar

        bar = LateBar(self.words(label), enabled=sys.stderr.isatty())
        try:
            yield bar.update
        finally:
            bar.close()
