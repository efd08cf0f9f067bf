"""A change that would mend a fault, found by trying the likely ones. So it needs no rule."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final, NamedTuple

from ewar import names
from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.read.field_types import Leaf
from ewar.files.revise.edits import Revision, revised
from ewar.files.revise.manuscript import Manuscript, Marginal
from ewar.model.definitions.ship import Condition, Design
from ewar.web.forms.parts import Form, FormPart
from ewar.web.forms.variants import variant_blamed

_MEANT: Final = re.compile(r"'([^']+)'; did you mean '(.+)'\?")
_A_LOAD: Final = 12
_MOST_TRIED: Final = 12
_TAB_WIDTHS: Final = (2, 4, 0)


class Remedy(NamedTuple):
    label: str
    revision: Revision | None = None
    retyped: dict[int, str] | None = None
    """New text for some lines, from 1, where the form cannot reach."""

    def applied(self, manuscript: Manuscript) -> Manuscript:
        if self.revision:
            return revised(manuscript, self.revision)
        lines = dict(enumerate(manuscript.text.split("\n"), 1)) | (self.retyped or {})
        return Manuscript(manuscript.file, "\n".join(lines.values()))


def remedy(form: Form, marginal: Marginal) -> Remedy | None:
    manuscript = form.manuscript
    part = None if marginal.path is None else form.top.at(marginal.path)
    if part and (fitted := _refit(form, part, marginal)):
        return fitted
    if not marginal.serious:
        return None
    likely = (*_respellings(manuscript, part, marginal), *_removals(manuscript, part, marginal))
    return next((each for each in likely if _mends(manuscript, each, marginal)), None)


def _respellings(
    manuscript: Manuscript, part: FormPart | None, marginal: Marginal
) -> Iterator[Remedy]:
    number, line = _line(manuscript, marginal)
    if meant := _MEANT.search(marginal.fault.message):
        label = f"Change it to {meant[2]}"
        if part and part.data == meant[1]:
            yield Remedy(label, Revision(part.path, meant[2]))
        yield Remedy(label, retyped={number: line.replace(meant[1], meant[2], 1)} if line else {})
    if "\t" in line:
        lines = list(enumerate(manuscript.text.split("\n"), 1))
        for width in _TAB_WIDTHS:
            spaced = {n: it.expandtabs(width) for n, it in lines if "\t" in it[: _indent(it)]}
            yield Remedy("Indent with spaces", retyped=spaced)
    if part and isinstance(part.shape, Leaf) and re.fullmatch(r"-?[0-9]{1,15}", part.text):
        least, most = part.shape.bounds
        nearest = min(max(int(part.text), least), most)
        yield Remedy(f"Make it {nearest:,}", Revision(part.path, nearest))


def _removals(
    manuscript: Manuscript, part: FormPart | None, marginal: Marginal
) -> Iterator[Remedy]:
    number, line = _line(manuscript, marginal)
    if variant := variant_blamed(manuscript, marginal):
        yield Remedy("Remove that variant", Revision(("variants", variant)))
    elif part and part.path and isinstance(part.path[-1], int):
        yield Remedy(f"Remove that {part.one}", Revision(part.path))
    elif part and isinstance(part.shape, Leaf):
        whole = part.place[0] is Condition and part.path[-1] == part.place[1]
        yield Remedy("Leave it undamaged" if whole else "Leave it blank", Revision(part.path))
    elif part and part.place == (Design, "turrets") and part.count:
        yield Remedy("Remove the last turret", Revision((*part.path, part.count - 1)))
    elif not part and manuscript.source and line.count(":") == 1:
        aside = f"{line[: _indent(line)]}# {line.lstrip()}"
        yield Remedy("Keep that line as a comment", retyped={number: aside})


def _line(manuscript: Manuscript, marginal: Marginal) -> tuple[int, str]:
    """Where a fault is in the draft's own text. The line is empty if it is in another file."""
    fault, lines = marginal.fault, dict(enumerate(manuscript.text.split("\n"), 1))
    own = fault.file == manuscript.document.origin.label
    return int(fault.line), lines.get(fault.line, "") if own else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _mends(old: Manuscript, remedy: Remedy, marginal: Marginal) -> bool:
    """Whether the fault goes. Others may come to light only if it had stopped them being sought."""
    with suppress(InputError):
        new = remedy.applied(old)
        before, after = (
            {it.fault.message for it in each.marginals if it.serious} for each in (old, new)
        )
        further = _progress(new) > _progress(old)
        return marginal.fault.message not in after and (further or after < before)
    return False


def _progress(manuscript: Manuscript) -> int:
    """A file is parsed, then read, and only then held to the rules."""
    return (manuscript.source is not None) + (not manuscript.checked.faults)


def _refit(form: Form, part: FormPart, marginal: Marginal) -> Remedy | None:
    """Other equipment, with which a broken rule or a note goes and nothing new comes."""
    if not (candidates := list(islice(_equipment(form, part), _MOST_TRIED))):
        return None
    before = _findings(form, None) or set()
    wanted = {each for each in before if each not in marginal.fault.message}
    mending = (
        it
        for it in candidates
        if (left := _findings(form, it.revision)) is not None and left <= wanted
    )
    return next(mending, None) if wanted < before else None


def _equipment(form: Form, part: FormPart) -> Iterator[Remedy]:
    top = form.top
    if form.manuscript.kind is kinds.RIG and top.count == 1:
        yield from _each_choice(top[0]["case"], "Use the {} case")
    holders = (top.at(part.path[:end]) for end in reversed(range(len(part.path))))
    if (ship := next((each for each in holders if each.cls is Design), None)) is None:
        return
    match part.path[len(ship.path) :]:
        case ("computer", "rig", *_):
            rig = ship["computer"]["rig"].path
            yield Remedy("Fit the cheapest rig that works", Revision(rig, []))
        case ("computer", *_):
            yield from _each_choice(ship["computer"]["model"], "Fit a Model {}")
        case ("electronics", *_):
            yield from _each_choice(ship["electronics"]["suite"], "Fit {} electronics")
        case ("ammunition", *_):
            for load in ship["ammunition"].offers:
                loaded = Revision((*ship.path, "ammunition", load), _A_LOAD)
                yield Remedy(f"Load {_A_LOAD} {load}", loaded)


def _each_choice(part: FormPart, label: str) -> Iterator[Remedy]:
    for choice in part.offers:
        if not names.match(choice, [part.text]):
            yield Remedy(label.format(choice), Revision(part.path, choice))


def _findings(form: Form, revision: Revision | None) -> set[str] | None:
    """What would be said of the file after a change. None if it would have a fault."""
    assert form.manuscript.source
    steps = [str(it + 1) if isinstance(it, int) else it for it in revision.path] if revision else []
    try:
        found = form.manuscript.source.inspect(
            {".".join(steps): revision.value} if revision else ()
        )
    except InputError:
        return None
    return {each.fault.message for each in found.findings}
