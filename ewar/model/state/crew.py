"""The people aboard a ship, and the stations that they work."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from ewar.model.state.specs import MemberSpec, StationSpec
from ewar.model.terms import Post


@mypyc_attr(acyclic=True)
class CrewMember:
    """Anyone aboard, passengers included."""

    def __init__(self, spec: MemberSpec) -> None:
        self.spec = spec
        self.name = spec.name
        self.dms = spec.dms
        """Characteristic DMs as wounds have left them."""
        self.wounds = 0
        self.rads = 0
        self.conscious = True
        self.dead = False
        self.away = False
        """With a boarding party."""
        self.extra_posts = 0
        """How many posts past the first they are working this turn."""


@mypyc_attr(acyclic=True)
class Station:
    """A place where a post is worked: the helm, one turret, one datacaster."""

    def __init__(self, spec: StationSpec, member: CrewMember | None) -> None:
        self.spec = spec
        self.name = spec.name
        self.post: Post = spec.post
        self.member = member
        self.neglected = False
        """Whether whoever holds it is working only other posts this turn."""

    @property
    def holder(self) -> CrewMember | None:
        """Who could work it, whether or not they are doing so this turn."""
        member = self.member
        return member if member is not None and member.conscious and not member.away else None

    @property
    def worker(self) -> CrewMember | None:
        """Who is working it now, if anyone."""
        return None if self.neglected else self.holder


def holder(station: Station | None) -> CrewMember | None:
    """Who could work a station that the ship may lack."""
    return None if station is None else station.holder


def worker(station: Station | None) -> CrewMember | None:
    """Who is working a station that the ship may lack."""
    return None if station is None else station.worker
