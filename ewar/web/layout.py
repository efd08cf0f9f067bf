"""The frame that every page shares, and the templates that fill it."""

from typing import Final, NamedTuple
from urllib.parse import urlencode

from jinja2 import ChoiceLoader, PackageLoader

from ewar import names
from ewar.report.pages import colour, environment
from ewar.report.text import credits
from ewar.version import VERSION
from ewar.web.shelves import choices


class Destination(NamedTuple):
    label: str
    path: str
    icon: str
    """A symbol in icons.svg."""


NAVIGATION: Final = (
    Destination("Home", "/", "home"),
    Destination("Ships", "/ships", "ship"),
    Destination("Encounters", "/encounters", "encounter"),
    Destination("Ask", "/ask", "ask"),
    Destination("Play", "/table", "dice"),
    Destination("Review", "/review", "replay"),
    Destination("Workshop", "/workshop", "workshop"),
)


def address(path: str, **query: object) -> str:
    """`/edit?file=kestrel.yaml`. What is None is left out, and a list repeats its key."""
    given = {key: value for key, value in query.items() if value is not None}
    return f"{path}?{urlencode(given, doseq=True)}" if given else path


def fragment(template: str, /, **values: object) -> str:
    """A template of the app's, or of the offline pages', filled in."""
    return _TEMPLATES.get_template(template).render(values)


def compile_templates() -> None:
    for name in _TEMPLATES.list_templates(["html"]):
        _TEMPLATES.get_template(name)


_TEMPLATES = environment(ChoiceLoader([PackageLoader("ewar.web"), PackageLoader("ewar.report")]))
_TEMPLATES.globals.update(address=address, colour=colour, navigation=NAVIGATION, version=VERSION)
_TEMPLATES.globals.update(choices=choices)
_TEMPLATES.filters.update(listed=names.listed, uncapital=lambda it: it[:1].lower() + it[1:])
_TEMPLATES.filters.update(a=names.a, capital=names.capital, counted=names.counted, credits=credits)
