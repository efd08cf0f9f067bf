"""Offline HTML pages from templates, in which whatever a user wrote stays text."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from ewar.report.text import plain
from ewar.version import VERSION

COLOURS = 8
"""base.css has the classes `s0` to `s7`, each of which sets `--c` for a side."""


def render(template: str, **values: object) -> str:
    """A template from the folder `templates`, filled in."""
    return _TEMPLATES.get_template(template).render(version=VERSION, **values)


def colour(place: int) -> str:
    """The class of the side at that place in its scenario."""
    return f"s{place % COLOURS}"


def _shown(value: object) -> object:
    """Markup, a subclass of str, is left alone. Other text has its control characters spelled."""
    return plain(value, lines=True) if type(value) is str else value


_TEMPLATES = Environment(
    loader=PackageLoader("ewar.report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=_shown,
)
