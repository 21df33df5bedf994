"""The forces, tables and deployments that a request holds as text."""

from typing import Any

from fleetlog.engine import inside
from fleetlog.engine.base import malformed
from fleetlog.engine.codec import parse_document
from fleetlog.engine.forces import Table, check_force, deploy_force
from fleetlog.service.invitations.invitation import Side
from fleetlog.service.node import Node

__all__ = ["parsed", "side_in"]


def parsed(node: Node, request: Any, field: str, *, needed: bool = True) -> Any:
    """The JSON or TOML in a request's field. One that is empty and not needed is None."""
    text = getattr(request, field)
    with inside(field):
        if text.strip():
            return parse_document(text.removeprefix("\ufeff"), node.limits)
        if needed:
            raise malformed.MISSING()
    return None


def side_in(node: Node, request: Any, table: Table, seat: str) -> Side:
    """A request's `force`, checked for a seat of the table, and placed by its `deployment`."""
    force = parsed(node, request, "force")
    with inside("force"):
        check = check_force(force, node.rulesets, node.limits, table, seat)
        check.require()
    places = parsed(node, request, "deployment", needed=False)
    return Side.of(check, deploy_force(table, seat, force, places))
