"""The editor of any file. The browser keeps the draft, as text; the server keeps nothing."""

import difflib
from contextlib import suppress
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException

from ewar.files.disk import EncodingError
from ewar.files.revise.edits import Revision, revised
from ewar.files.revise.manuscript import Manuscript
from ewar.files.revise.plain import plain
from ewar.files.revise.renaming import following
from ewar.limits import MOST_EDITS, MOST_NESTING
from ewar.web.campaign.store import ABSENT, digest
from ewar.web.forms.desk import Desk, Viewpoint
from ewar.web.layout import fragment
from ewar.web.routes import Visit, call, page
from ewar.web.screens import encodings


class FormEdit(Struct):
    path: Annotated[list[str | int], Meta(min_length=1, max_length=MOST_NESTING)]
    """Keys, and list indexes from 0. The index after the last adds an entry."""
    value: Any = None
    """Null takes the value out."""
    new_key: str | None = None


class Drafted(Struct):
    file: str
    text: str


class Revising(Drafted):
    edits: Annotated[list[FormEdit], Meta(max_length=MOST_EDITS)] = []
    view: Viewpoint = msgspec.field(default_factory=Viewpoint)


class PlacedFault(Struct):
    message: str
    serious: bool
    file: str
    line: int
    path: list[str | int] | None


class Revised(Drafted):
    kind: str
    title: str
    ok: bool
    digest: str
    """Changes when the draft does, or a file that it names."""
    faults: list[PlacedFault]
    view: Viewpoint
    html: dict[str, str]
    """The editor's regions."""


class Compared(Struct):
    text: str
    version: str
    html: str


def editor(visit: Visit) -> str:
    try:
        stored = visit.campaign.read(visit.file)
    except EncodingError:
        return encodings.chooser(visit)
    view = Viewpoint(tab=visit.query.get("tab", ""))
    if stored.version == ABSENT:
        raise HTTPException(404, f"There is no {visit.file} in the campaign's folder.")
    with suppress(msgspec.DecodeError):
        view.at = msgspec.json.decode(visit.query.get("at", "[]"), type=list[str | int])
    draft = revise(visit, Revising(visit.file, stored.text, view=view))
    state = {"draft": msgspec.to_builtins(draft) | {"html": {}}, "stored": stored._asdict()}
    return visit.page("editor.html", draft=draft, state=state, file=draft.file, kind=draft.kind)


def revise(visit: Visit, asked: Revising) -> Revised:
    """Make changes to a file's text, keeping its comments, and check it. Nothing is saved."""
    manuscript = Manuscript(visit.campaign.checked(asked.file), asked.text)
    for edit in asked.edits:
        manuscript = _edited(manuscript, Revision(tuple(edit.path), edit.value, edit.new_key))
    desk = Desk(manuscript, visit.campaign.contents, asked.view)
    faults = [
        PlacedFault(
            it.message, serious, it.file, int(it.line), None if path is None else list(path)
        )
        for it, serious, path in manuscript.marginals
    ]
    return Revised(
        desk.file,
        manuscript.text,
        desk.kind,
        desk.title,
        ok=not desk.problems,
        digest=digest(msgspec.json.encode(plain(manuscript, manuscript.shape, manuscript.draft))),
        faults=faults,
        view=desk.view,
        html=desk.regions(),
    )


def _edited(manuscript: Manuscript, revision: Revision) -> Manuscript:
    """A side or a ship that is renamed in an encounter takes its paths and orders with it."""
    new = revised(manuscript, revision)
    match revision.path, revision.new_key:
        case ("sides", str(old)), str(name):
            return following(new, {old: name.strip()})
        case ("sides", *_, int(), "name"), None:
            was, now = manuscript.part(revision.path), new.part(revision.path)
            return following(new, {str(was.value): str(now.value)}) if was and now else new
    return new


def compare(visit: Visit, asked: Drafted) -> Compared:
    """The file as it now is in the folder, and how a draft differs from it."""
    stored = visit.campaign.read(asked.file)
    lines = difflib.unified_diff(
        stored.text.splitlines(), asked.text.splitlines(), n=2, lineterm=""
    )
    html = fragment("editor/differences.html", lines=list(lines)[2:], gone=stored.version == ABSENT)
    return Compared(stored.text, stored.version, html)


ROUTES = [
    page("/edit", editor),
    call("/api/drafts/revise", revise),
    call("/api/drafts/compare", compare),
]
