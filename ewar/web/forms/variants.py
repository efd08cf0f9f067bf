"""An encounter's variants as a form: each is a name, and some things that it changes."""

from typing import NamedTuple

from ewar import names
from ewar.files.revise.manuscript import Manuscript, Marginal
from ewar.files.revise.plain import as_typed
from ewar.report.whatif.changes import in_words
from ewar.web.forms.wording import as_text
from ewar.web.knobs import Knobs


class Departure(NamedTuple):
    path: str
    label: str
    text: str
    typed: bool
    """Whether it is one value, which a field can hold."""
    choices: list[str]


def departures(manuscript: Manuscript, knobs: Knobs) -> dict[str, list[Departure]]:
    """By the name of their variant."""
    known = {knob.path: knob for group in knobs.values() for knob in group}

    def departure(path: str, value: object) -> Departure:
        knob = known.get(names.match(path, known) or "")
        label, choices = (knob.label, knob.values) if knob else (in_words(path), [])
        return Departure(path, label, as_text(value), isinstance(value, str), choices)

    written = manuscript.document.find("variants")
    return {
        name: [departure(path, as_typed(value)) for path, value in variant.entries.items()]
        for name, variant in (written.entries if written else {}).items()
    }


def variant_blamed(manuscript: Manuscript, marginal: Marginal) -> str | None:
    """The variant in which alone a fault arises."""
    variants = manuscript.source.variants if manuscript.source else ()
    return next(
        (it for it in variants if marginal.fault.message.startswith(f"variant '{it}': ")), None
    )
