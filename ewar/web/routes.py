"""The ways in which a screen answers: a page, a call, a job and a feed."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing
from typing import Any, Final, get_type_hints

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from ewar.errors import InputError
from ewar.limits import MOST_JOBS, MOST_REQUEST_BYTES, too_many
from ewar.web.campaign.store import CampaignFolder
from ewar.web.guards import GM, GUEST, NO_SEAT, Holder, way_in
from ewar.web.jobs.pool import JobPool
from ewar.web.jobs.worker import Job
from ewar.web.layout import fragment
from ewar.web.refusals import refused
from ewar.web.table.room import Room

Roles = tuple[str, ...]
THE_GM: Final = (GM.role,)
GUESTS: Final = (GUEST,)
Panels = dict[str, str]
"""The parts of a screen, each as HTML or JSON under its element's id."""


class Visit:
    """One request, as a screen sees it."""

    def __init__(self, request: Request) -> None:
        self.campaign: CampaignFolder = request.app.state.campaign
        self.room: Room = request.app.state.room
        self.holder: Holder = request.state.holder
        self.query = request.query_params
        self.path = request.url.path

    @property
    def file(self) -> str:
        """The campaign's file that the address names."""
        return self.campaign.checked(self.query.get("file", ""))

    def page(self, template: str, /, **values: object) -> str:
        """A template that extends `layout.html`, filled in."""
        return fragment(template, visit=self, **values)


class Endpoint(Route):
    """A route that keeps the function behind it, from which the API's description is made."""

    def __init__(
        self,
        path: str,
        method: str,
        answer: Callable[[Request], Awaitable[Response]],
        function: Callable[..., Any],
        *,
        streams: bool = False,
        in_worker: bool = False,
        roles: Roles = THE_GM,
    ) -> None:
        async def guarded(request: Request) -> Response:
            if request.state.holder.role not in roles:
                who = "the GM" if roles == THE_GM else "a player's link"
                raise HTTPException(403, f"Only {who} may do that.")
            return await answer(request)

        super().__init__(path, guarded, methods=[method])
        self.method, self.function = method, function
        self.streams, self.in_worker = streams, in_worker


def page(path: str, show: Callable[[Visit], str | Response], roles: Roles = THE_GM) -> Endpoint:
    """Answers GET, and so must change nothing."""

    async def answer(request: Request) -> Response:
        shown = await run_in_threadpool(show, Visit(request))
        return HTMLResponse(shown) if isinstance(shown, str) else shown

    return Endpoint(path, "GET", answer, show, roles=roles)


def call(path: str, do: Callable[[Visit, Any], object], roles: Roles = THE_GM) -> Endpoint:
    """Takes JSON of the type of `do`'s parameter `asked`, and soon gives JSON back."""

    async def answer(request: Request) -> Response:
        done = await run_in_threadpool(do, Visit(request), await _asked(request, do))
        return Response(msgspec.json.encode(done), media_type="application/json")

    return Endpoint(path, "POST", answer, do, roles=roles)


def job(path: str, work: Job) -> Endpoint:
    """As `call`, but done in a worker. The events are `update`s, and then `done` or `failed`."""

    async def answer(request: Request) -> Response:
        asked = await _asked(request, work)
        pool: JobPool = request.app.state.pool
        if pool.jobs >= MOST_JOBS:
            raise HTTPException(429, too_many(MOST_JOBS, "jobs at once"))

        async def events() -> AsyncIterator[bytes]:
            async with aclosing(pool.run(work, asked)) as reports:
                async for kind, data in reports:
                    yield _event(kind, data)

        return _EventStream(events())

    return Endpoint(path, "POST", answer, work, streams=True, in_worker=True)


def feed(path: str, draw: Callable[[Visit, Any], Panels], roles: Roles = THE_GM) -> Endpoint:
    """A screen that follows the table. Each `update` has the panels that have changed."""

    async def answer(request: Request) -> Response:
        visit, asked = Visit(request), await _asked(request, draw)
        door, (host, origin) = visit.room.door, way_in(request)

        async def events() -> AsyncIterator[bytes]:
            shown: Panels = {}
            async with aclosing(visit.room.followers.follow(visit.holder.name)) as changes:
                async for changed in changes:
                    try:
                        if not (door.knows_host(host) and door.knows_origin(origin, host)):
                            raise InputError(NO_SEAT)
                        now = await run_in_threadpool(draw, visit, asked) if changed else shown
                    except InputError as error:
                        yield _event("failed", msgspec.json.encode(refused(error.faults)))
                        return
                    news = {name: it for name, it in now.items() if it != shown.get(name)}
                    shown = now
                    # With no change, it is a heartbeat. One for a change would betray a secret act.
                    if news or not changed:
                        yield _event("update", msgspec.json.encode(news))

        return _EventStream(events(), headers={"X-Accel-Buffering": "no"})

    return Endpoint(path, "POST", answer, draw, streams=True, roles=roles)


def _event(kind: str, data: bytes) -> bytes:
    return b"event: %b\ndata: %b\n\n" % (kind.encode(), data)


class _EventStream(StreamingResponse):
    media_type = "text/event-stream"

    async def stream_response(self, send: Any) -> None:
        """Close the events as soon as their reader leaves, and not when garbage is collected."""
        events: Any = self.body_iterator
        async with aclosing(events):
            await super().stream_response(send)


def asked_of(function: Callable[..., Any]) -> Any:
    """The type of the JSON that a call or a job takes."""
    return get_type_hints(function)["asked"]


async def _asked(request: Request, function: Callable[..., Any]) -> Any:
    # Another site's form cannot send this type, which is a second bar beside the Origin.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415, "Send JSON, with the Content-Type application/json.")
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > MOST_REQUEST_BYTES:
            raise HTTPException(413, too_many(MOST_REQUEST_BYTES, "bytes in a request"))
    try:
        return msgspec.json.decode(body, type=asked_of(function))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InputError(f"this request cannot be read: {error}") from None
