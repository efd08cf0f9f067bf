"""The app put together: its screens, behind its guard."""

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from ewar.errors import InputError, os_fault
from ewar.files.library import SHELVES
from ewar.web.ask import screen as ask
from ewar.web.assets import ASSETS
from ewar.web.campaign.store import CampaignFolder, ChangedError
from ewar.web.cards import library_cards
from ewar.web.guards import Door, Guard
from ewar.web.jobs.pool import JobPool
from ewar.web.layout import compile_templates
from ewar.web.openapi import description
from ewar.web.refusals import OWN_FAULT, refusal
from ewar.web.review import screen as review
from ewar.web.routes import page
from ewar.web.screens import editor, encodings, encounters, files, home, ships
from ewar.web.table import hosting, refereeing, sitting
from ewar.web.table.room import Room
from ewar.web.workshop import screen as workshop

SCREENS: Final = (
    home,
    files,
    editor,
    encodings,
    ships,
    encounters,
    ask,
    hosting,
    refereeing,
    sitting,
    review,
    workshop,
)


def application(campaign: CampaignFolder, door: Door, pool: JobPool, room: Room) -> Starlette:
    """The process must be confined to the campaign's folder while it runs."""
    endpoints = [endpoint for screen in SCREENS for endpoint in screen.ROUTES]
    api = page("/api/openapi.json", lambda _: JSONResponse(description(endpoints)))

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        pool.open([each.function.__module__ for each in endpoints if each.in_worker])
        threading.Thread(target=_warm_up, args=[campaign], daemon=True).start()
        yield
        pool.close()

    expected = (InputError, HTTPException, OSError, ClientDisconnect)
    app = Starlette(
        routes=[*endpoints, api, ASSETS],
        middleware=[Middleware(Guard, door)],
        exception_handlers=dict.fromkeys((*expected, Exception), _explained),
        lifespan=lifespan,
    )
    app.state.campaign, app.state.door, app.state.pool = campaign, door, pool
    app.state.room = room
    return app


def _warm_up(campaign: CampaignFolder) -> None:
    """Do, while the browser is opening, what the first pages would otherwise wait for."""
    campaign.contents.of()
    compile_templates()
    for kind in SHELVES:
        library_cards(kind)


def _explained(request: Request, error: Exception) -> Response:
    match error:
        case ChangedError():
            return refusal(request, 409, *error.faults)
        case InputError():
            return refusal(request, 422, *error.faults)
        case OSError():
            return refusal(request, 422, os_fault(error, "ewar cannot use the folder"))
        case HTTPException(status_code=404):
            return refusal(request, 404, "There is nothing at this address.")
        case HTTPException():
            return refusal(request, error.status_code, error.detail)
    return refusal(request, 500, OWN_FAULT)
