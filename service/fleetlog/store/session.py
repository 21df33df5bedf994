"""What the SQL of every store runs on."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Protocol

__all__ = ["Migration", "Row", "Session", "insert", "migrate"]

Row = tuple[Any, ...]


class Session(Protocol):
    """A connection, on which `?` marks a parameter."""

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Row]:
        """Runs a query."""

    def change(self, sql: str, values: Sequence[object] = ()) -> int:
        """Runs a statement, and says how many rows it changed."""

    def change_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        """Runs a statement once for each row of values."""

    def lock(self, name: str, *, shared: bool = False) -> None:
        """Holds a name until the transaction ends. Those who hold it `shared` may be many."""


Migration = Sequence[str | Callable[[Session], None]]
"""From one schema to the next: statements, and functions for what SQL alone cannot do."""


def migrate(db: Session, migration: Migration) -> None:
    """Runs a migration, as part of a transaction."""
    for step in migration:
        if isinstance(step, str):
            db.change(step)
        else:
            step(db)


def insert(db: Session, table: str, columns: str, values: Iterable[object]) -> bool:
    """Adds a row, unless its key is taken."""
    values = tuple(values)
    marks = ", ".join("?" * len(values))
    sql = f"INSERT INTO {table} ({columns}) VALUES ({marks}) ON CONFLICT DO NOTHING"
    return db.change(sql, values) == 1
