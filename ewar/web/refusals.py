"""Saying what went wrong: as JSON to a call, and as a page to a person."""

from collections.abc import Iterable
from typing import Any, Final

from msgspec import Struct, to_builtins
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response

from ewar.errors import Fault
from ewar.web.campaign.contents import TEXT_SUFFIXES
from ewar.web.layout import fragment

OWN_FAULT: Final = (
    "ewar ran into a fault of its own, and could not finish that. Your files are unharmed. "
    "The window in which it was started has the details."
)


class Grounds(Struct):
    message: str
    file: str = ""
    line: int = 0
    option: str = ""
    """The field of the request that it is about."""


class Refused(Struct):
    """Why a request, or a job, came to nothing."""

    faults: list[Grounds]


def refused(faults: Iterable[Fault | str]) -> dict[str, Any]:
    each = (Fault(fault) if isinstance(fault, str) else fault for fault in faults)
    data: dict[str, Any] = to_builtins(Refused(list(map(_grounds, each))))
    return data


def _grounds(fault: Fault) -> Grounds:
    """A command's option is a form's field. What was typed after one stands for its file."""
    if not fault.file.startswith("--"):
        return Grounds(fault.message, fault.file, int(fault.line))
    option, _, typed = fault.file.removeprefix("--").partition(" ")
    return Grounds(fault.message, typed, option=option.replace("-", "_"))


def refusal(request: Request, status: int, *faults: Fault | str) -> Response:
    data = refused(faults)
    if request.scope["path"].startswith("/api/"):
        return JSONResponse(data, status)
    admitted = hasattr(request.state, "holder")
    file = request.query_params.get("file", "")
    mendable = file.lower().endswith(TEXT_SUFFIXES) and any(it["line"] for it in data["faults"])
    page = fragment("refusal.html", admitted=admitted, mendable=mendable and file, **data)
    return HTMLResponse(page, status)
