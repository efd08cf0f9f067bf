"""Files that a job's answer offers to add to the campaign."""

from collections.abc import Iterable
from typing import NamedTuple

from ewar.files.fight import ENEMY, PARTY, Fight, Named, each_of
from ewar.files.write.short_form import to_yaml
from ewar.limits import MOST_NAME_LENGTH
from ewar.web.campaign.store import file_for


class Offer(NamedTuple):
    title: str
    text: str

    @property
    def file(self) -> str:
        return file_for(self.title)


def amended(old: Named, title: str, changes: Iterable[tuple[str, object]]) -> Offer:
    """An encounter that is another with some paths changed, and follows any later edit to it."""
    title = title[:MOST_NAME_LENGTH]
    if isinstance(old, Fight):
        sides = {PARTY: {"ships": each_of(old.party)}, ENEMY: {"ships": each_of(old.enemy)}}
        return Offer(title, to_yaml({"name": title, "sides": sides, **dict(changes)}))
    return Offer(title, to_yaml({"use": str(old), "name": title, **dict(changes)}))
