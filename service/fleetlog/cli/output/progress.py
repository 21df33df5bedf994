"""A progress bar that quick work never pays for."""

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

__all__ = ["LateBar"]

_DELAY_SECONDS = 0.4


class LateBar:
    """Starts rich's bar at the first update that comes after a short delay."""

    def __init__(self, label: str, *, enabled: bool) -> None:
        self._label = label
        self._due = time.monotonic() + _DELAY_SECONDS if enabled else float("inf")
        self._bar: Progress | None = None

    def update(self, done: int, total: int) -> None:
        """Says how far the work has got."""
        if self._bar is None:
            if time.monotonic() < self._due:
                return
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(
                console=Console(stderr=True), transient=True, redirect_stdout=False
            )
            self._bar.add_task(self._label)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total)

    def close(self) -> None:
        """Clears the bar away."""
        if self._bar is not None:
            self._bar.stop()
