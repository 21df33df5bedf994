"""Fair shares for what the HTTP port does before it knows any token."""

from contextlib import ExitStack

from fleetlog.engine import Refusal
from fleetlog.service.node.shares import Owner, Owners, metered, work_for
from fleetlog.service.transport.http.asgi import App, Event, Receive, Scope, Send
from fleetlog.service.transport.peers import address_of

__all__ = ["answer_page", "owner_of", "receive_within_share"]

_PAGE_SECONDS = 0.0003
"""About what HTTP itself spends on a request."""
_FREE_BYTES = 64 * 2**10
"""Of a body. A command is smaller, so no upload from the same address can crowd one out."""


def owner_of(scope: Scope, owners: Owners) -> Owner:
    """The owner of a request's bytes, and of a request that is not an RPC."""
    host, port = scope.get("client") or ("", 0)
    return owners.of_pages(address_of(f"{host}:{port}"))


async def answer_page(app: App, owner: Owner, scope: Scope, receive: Receive, send: Send) -> None:
    """Answers in the owner's share of the processor."""
    work_for(owner)
    owner.processor.spend(_PAGE_SECONDS)
    await owner.processor.rest()
    await metered(owner, app(scope, receive, send))


async def receive_within_share(
    app: App, owner: Owner, scope: Scope, receive: Receive, send: Send
) -> None:
    """Runs `app`, and refuses if its body, while it arrives, takes its owner past their share."""
    size, refused = 0, None

    async def counting() -> Event:
        nonlocal size, refused
        event = await receive()
        size += len(chunk := event.get("body", b""))
        try:
            if not event.get("more_body"):
                held.close()
            elif size > _FREE_BYTES:
                held.enter_context(owner.memory.hold(len(chunk)))
        except Refusal as refusal:
            refused = refusal
        return {"type": "http.disconnect"} if refused else event

    async def unless_refused(event: Event) -> None:
        if refused is None:
            await send(event)

    with ExitStack() as held:
        await app(scope, counting, unless_refused)
    if refused:
        raise refused
