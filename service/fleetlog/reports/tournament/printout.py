"""What is printed, and the forms that it can take."""

from collections.abc import Iterable, Sequence
from enum import StrEnum

from attrs import frozen

from fleetlog.engine import Language, Text
from fleetlog.reports.templating import templates_of
from fleetlog.reports.tournament import words
from fleetlog.sheets import Cell, write_csv, write_xlsx
from fleetlog.tournament import Names, Tournament

Row = Sequence[Cell | Text]


class Form(StrEnum):
    """A kind of file, named by its extension."""

    HTML = "html"
    CSV = "csv"
    XLSX = "xlsx"


@frozen
class Printout:
    """A tournament with what is kept beside its log, and the language to print it in."""

    title: str
    state: Tournament
    names: Names
    key_id: str
    language: Language

    def name(self, player: str) -> str:
        """The name, or the id of a player who has none."""
        return self.names.of(player)

    def club(self, player: str) -> str:
        """The name of the player's club, or nothing."""
        return self.names.club_of(self.state, player)

    def faction(self, player: str) -> str:
        """The player's faction, or nothing."""
        return self.state.players[player].faction or ""

    def about(self, player: str) -> str:
        """The player's club and faction, as they stand beside a name."""
        return " · ".join(filter(None, (self.club(player), self.faction(player))))

    @property
    def has_factions(self) -> bool:
        """Whether a sheet needs a column for them."""
        return any(player.faction for player in self.state.players.values())

    def page(self, template: str, **values: object) -> bytes:
        """One self-contained page."""
        found = templates_of(__package__, self.language).get_template(template)
        return found.render(printout=self, words=words, **values).encode()

    def sheet(self, title: Text, rows: Iterable[Row], form: Form) -> bytes:
        """A spreadsheet whose first row is its header."""
        cells = ([*map(self._cell, row)] for row in rows)
        if form is Form.CSV:
            return write_csv(cells, self.language)
        return write_xlsx({title.render(self.language): cells})

    def _cell(self, value: Cell | Text) -> Cell:
        return value.render(self.language) if isinstance(value, Text) else value
