"""Questions for whoever runs a command."""

import sys

from fleetlog.cli.output.terminal import Terminal

__all__ = ["can_ask"]


def can_ask(out: Terminal) -> bool:
    """Only a person at a terminal is asked, so that no script ever waits for an answer."""
    return not out.as_json and sys.stdin.isatty() and sys.stdout.isatty()
