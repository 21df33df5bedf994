"""A second copy of a browser's seats, in cookies.

Safari erases all that a script has stored after seven days without a visit, and spares only cookies
that a server set. These go to `PATH` alone, where the app's own pages trade them for their tokens.
No call accepts one, so a browser never acts by a cookie.
"""

import json
from http import HTTPStatus

from attrs import frozen

from fleetlog.engine import Code, Refusal, Role, Text
from fleetlog.service.auth.tokens import Tokens, hash_of
from fleetlog.service.transport.http.asgi import (
    Receive,
    Reply,
    Scope,
    Send,
    header,
    read_body,
    refusal_reply,
    with_headers,
)
from fleetlog.store import Credential

__all__ = ["PATH", "SeatCookies"]

PATH = "/seats"

_PREFIX = "fleetlog-seat-"
_MOST_SEATS = 50
_MOST_CHANGES = 20
"""In one reply, whose headers nginx limits to 4 KiB. The next request makes the rest."""
_MOST_BYTES = 64 * 2**10
_LIFE_SECONDS = 400 * 24 * 60 * 60
"""The longest that browsers allow."""

_NOT_OURS = Text(
    "Only the web app's own pages may ask for this.",
    "Этот адрес доступен только страницам самого веб-приложения.",
)
_MALFORMED = Text(
    "Send JSON with two lists of strings, “keep” and “leave”.",
    "Передайте JSON с двумя списками строк: «keep» и «leave».",
)


@frozen
class SeatCookies:
    """Takes `{"keep": [TOKEN, …], "leave": [GAME, …]}`, and answers with the seats now held.

    Only a seat's or a player's token is kept, since a host's ports all share its cookies.
    """

    _tokens: Tokens

    async def answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Answers one POST."""
        # Another origin may send JSON only after a preflight, which this path never grants.
        if header(scope, "content-type") != "application/json":
            await refusal_reply(scope, HTTPStatus.FORBIDDEN, _NOT_OURS).send(send)
            return
        if (request := _parsed(await read_body(receive, _MOST_BYTES))) is None:
            await refusal_reply(scope, HTTPStatus.BAD_REQUEST, _MALFORMED).send(send)
            return
        held = _held(scope)
        try:
            seats, dropped = await self._settle(held, *request)
        except Refusal as refusal:
            await refusal_reply(scope, HTTPStatus.SERVICE_UNAVAILABLE, refusal.text).send(send)
            return
        secure = scope["scheme"] == "https" or header(scope, "origin").startswith("https:")
        added = [token for token in seats if token not in held]
        for token in reversed([*dropped, *added][:_MOST_CHANGES]):
            cookie = _cookie(token, keep=token in seats, secure=secure)
            send = with_headers(send, {"set-cookie": cookie})
        listed = [
            {"token": token, "scope": _scope(seat), "role": seat.role, "seat": seat.seat}
            for token, seat in seats.items()
        ]
        await Reply(HTTPStatus.OK, json.dumps(listed).encode(), "application/json").send(send)

    async def _settle(
        self, held: list[str], keep: list[str], leave: list[str]
    ) -> tuple[dict[str, Credential], list[str]]:
        """The seats to hold, newest first, and the tokens whose cookies must go."""
        seats, dropped = {}, []
        tokens = list(dict.fromkeys(keep[:_MOST_SEATS] + held))
        # An unknown token is left alone while there is room: it may be another port's.
        for token in tokens[:_MOST_SEATS]:
            if seat := await self._seat(token):
                if _scope(seat) in leave and token not in keep:
                    dropped.append(token)
                else:
                    seats[token] = seat
        return seats, dropped + tokens[_MOST_SEATS:]

    async def _seat(self, token: str) -> Credential | None:
        try:
            caller = await self._tokens.caller(token)
        except Refusal as refusal:
            if refusal.code not in (Code.UNAUTHENTICATED, Code.NOT_FOUND):
                raise
            return None
        return caller if caller and caller.role in (Role.SEAT, Role.PLAYER) else None


def _scope(seat: Credential) -> str | None:
    """What the app's keyring files it under."""
    return "/league" if seat.league else seat.game


def _parsed(body: bytes | None) -> tuple[list[str], list[str]] | None:
    try:
        request = json.loads(body or b"")
    except (ValueError, RecursionError):
        return None
    match request:
        case {"keep": [*keep], "leave": [*leave]} if all(type(x) is str for x in keep + leave):
            return keep, leave
    return None


def _held(scope: Scope) -> list[str]:
    """Newest first. The standard parser gives up at another program's odd cookie."""
    pairs = (pair.strip().partition("=") for pair in header(scope, "cookie").split(";"))
    return [token for name, _, token in pairs if name == _name(token)][::-1]


def _name(token: str) -> str:
    return _PREFIX + hash_of(token).hex()[:8]


def _cookie(token: str, *, keep: bool, secure: bool) -> str:
    value, life = (token, _LIFE_SECONDS) if keep else ("", 0)
    cookie = f"{_name(token)}={value}; Max-Age={life}; Path={PATH}; HttpOnly; SameSite=Strict"
    return cookie + "; Secure" * secure
