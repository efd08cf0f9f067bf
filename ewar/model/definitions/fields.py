"""A house rule's figure that names its own source."""

from typing import Any

from attrs import Factory, field

from ewar.limits import MOST_NUMBER


def figure(source: str, default: Any, least: int = 0, most: int = MOST_NUMBER) -> Any:
    """A field with the source that `ewar rules` shows, and the limits of its numbers."""
    fresh = Factory(default.copy) if isinstance(default, dict) else default
    return field(default=fresh, metadata={"source": source, "range": (least, most)})
