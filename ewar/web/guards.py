"""Who gets in. Every request passes here before anything else reads it."""

import secrets
from collections.abc import Collection, Mapping
from hashlib import sha256
from typing import Final, NamedTuple

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ewar.limits import MOST_REQUESTS, too_many
from ewar.web.refusals import refusal

_HEADERS: Final = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NO_TOKEN: Final = "Open the link that ewar printed when it started. Each start makes a new one."
NO_SEAT: Final = "This link no longer leads to the table. Ask the GM for the code to scan."
_GUESTS_PATHS: Final = ("/seat", "/api/seat/")


class Holder(NamedTuple):
    """Whoever holds a token. A route says which roles it answers."""

    role: str
    name: str = ""
    """The key of a guest's token, or the side that an invitation is to."""


GM: Final = Holder("gm")
GUEST: Final = "guest"
INVITED: Final = "invited"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is kept of a token. It opens nothing, and looking it up gives nothing away by timing."""
    return sha256(token.encode(errors="replace")).hexdigest()


class Door:
    """The names under which the server may be reached, and the tokens that open it."""

    def __init__(self, address: str, port: int) -> None:
        self.port = port
        self.hosts = [f"{address}:{port}", f"localhost:{port}"]
        self.cookie = f"ewar-{port}"
        """A browser shares cookies between ports, and two campaigns may be open."""
        self.guest_cookie = f"ewar-{port}-guest"
        self.gm_token = new_token()
        self.link = f"http://{self.hosts[0]}/?token={self.gm_token}"
        self.entrances: Collection[str] = ()
        """The further origins at which guests may come in, though the GM may not."""
        self.admitted: Mapping[str, Holder] = {}
        """Everyone but the GM, by the key of their token."""

    def knows_host(self, host: str) -> bool:
        return host in [*self.hosts, *(each.partition("://")[2] for each in self.entrances)]

    def knows_origin(self, origin: str, host: str) -> bool:
        """A tunnel may give either its own name or ours as the host."""
        return origin in (f"http://{host}", *self.entrances)

    def holder_of(self, token: str) -> Holder | None:
        key = key_of(token)
        return GM if key == key_of(self.gm_token) else self.admitted.get(key)


def way_in(request: Request) -> tuple[str, str]:
    """The host that a request names, and the origin of the page that made it."""
    host = request.headers.get("host", "")
    return host, request.headers.get("origin", f"http://{host}")


class Guard:
    """Middleware that turns a request away, or notes its holder in `request.state`."""

    def __init__(self, app: ASGIApp, door: Door) -> None:
        self._app = app
        self._door = door
        self._answering: list[Holder] = []
        """Each holder has a limit of their own, so that no guest can shut the GM out."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        request = Request(scope)
        holder = self._at_the_door(request)

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                for name, value in _HEADERS.items():
                    MutableHeaders(scope=message).setdefault(name, value)
            await send(message)

        if isinstance(holder, Response):
            return await holder(scope, receive, with_headers)
        request.state.holder = holder
        self._answering.append(holder)
        try:
            return await self._app(scope, receive, with_headers)
        finally:
            self._answering.remove(holder)

    def _at_the_door(self, request: Request) -> Holder | Response:
        """Who has come, or the answer to a request that goes no further."""
        door = self._door
        host, origin = way_in(request)
        if not door.knows_host(host):
            return refusal(request, 421, "ewar answers only at the address that it printed.")
        if not door.knows_origin(origin, host):
            return refusal(request, 403, "ewar answers only its own pages.")
        linked = request.query_params.get("token", "")
        holder = self._holder(request, linked)
        if holder is None and linked and request.url.path.startswith(_GUESTS_PATHS):
            return refusal(request, 410, NO_SEAT)
        if holder is None or (
            holder is GM and not (host in door.hosts and origin == f"http://{host}")
        ):
            return refusal(request, 401, _NO_TOKEN if host in door.hosts else NO_SEAT)
        if self._answering.count(holder) >= MOST_REQUESTS:
            return refusal(request, 429, too_many(MOST_REQUESTS, "requests at once"))
        if linked and holder is GM and request.method == "GET":
            # The token leaves the address bar, where it would be seen, for a cookie.
            welcome = RedirectResponse(request.url.remove_query_params("token"), 303)
            welcome.set_cookie(door.cookie, linked, httponly=True, samesite="lax")
            return welcome
        return holder

    def _holder(self, request: Request, linked: str) -> Holder | None:
        """A token that is given outranks a cookie, so a guest's page never speaks as the GM.

        A guest's stays in the page's address, and their cookie opens only scripts and styles.
        """
        door, cookies = self._door, request.cookies
        if given := linked or request.headers.get("authorization", "").removeprefix("Bearer "):
            return door.holder_of(given)
        names = [door.cookie, *[door.guest_cookie] * request.url.path.startswith("/static/")]
        return next(filter(None, (door.holder_of(cookies.get(it, "")) for it in names)), None)
