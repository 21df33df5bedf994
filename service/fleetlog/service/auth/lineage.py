"""Where a token came from. A fork, a rematch or a demo gives new ones to whoever asks."""

from itertools import pairwise, takewhile

import attrs

from fleetlog.engine import Role
from fleetlog.store import Credential, Store

__all__ = ["DEMO", "Bearer", "bearer_of", "depends_on"]

DEMO = Credential("demo", Role.ADMIN)
"""The issuer of the tokens that a demo gives to its visitors."""


@attrs.frozen
class Bearer(Credential):
    """A caller's credential, with its lineage. It expires no later than its makers."""

    makers: tuple[str, ...] = ()
    """For a fork's token: the token that made it, then the maker of that one's fork, and so on."""
    owner: str = ""
    """The credential whose share its calls take: its own, unless its holder made it by play."""
    is_visitor: bool = False
    """Whether it goes back to a token that a demo gave away."""


def depends_on(credential: Credential) -> tuple[str, ...]:
    """The credentials that must all stand for this one to."""
    return (credential.id, *(credential.makers if isinstance(credential, Bearer) else ()))


def bearer_of(store: Store, credential: Credential) -> Bearer:
    """Traces a credential's issuers. Blocks."""
    line = [credential]
    while issuer := store.credential(line[-1].issued_by):
        line.append(issuer)
    steps = list(pairwise(line))
    forked = takewhile(lambda step: _is_for_a_fork(store, step[0]), steps)
    makers = tuple(maker.id for _, maker in forked)
    handed_on = takewhile(lambda step: step[1].role is not Role.ORGANISER, steps[len(makers) :])
    ends = [each.expires for each in line[: len(makers) + 1] if each.expires is not None]
    credential = attrs.evolve(credential, expires=min(ends, default=None))
    return Bearer(
        **attrs.asdict(credential, recurse=False),
        makers=makers,
        owner=line[len(makers) + len(list(handed_on))].id,
        is_visitor=line[-1].issued_by == DEMO.id,
    )


def _is_for_a_fork(store: Store, credential: Credential) -> bool:
    row = store.game(credential.game) if credential.game else None
    return row is not None and row.listing.parent is not None
