"""The forces, tables and deployments that a request holds as text."""

from typing import Any

from fleetlog.engine import inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import parse_document
from fleetlog.service.node import Node

__all__ = ["parsed"]


def parsed(node: Node, request: Any, field: str, *, needed: bool = True) -> Any:
    """The JSON or TOML in a request's field. One that is empty and not needed is None."""
    text = getattr(request, field)
    with inside(field):
        if text.strip():
            return parse_document(text.removeprefix("\ufeff"), node.limits)
        if needed:
            raise malformed.MISSING()
    return None
