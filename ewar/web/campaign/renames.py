"""Keeping a campaign's encounters whole when a ship, or one of its crew, is given another name."""

from collections.abc import Iterator
from contextlib import suppress

from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.revise.manuscript import Manuscript
from ewar.files.revise.renaming import following
from ewar.web.campaign.store import CampaignFolder, Stored


def follow_ship(campaign: CampaignFolder, file: str, was: Stored, now: Stored) -> Iterator[str]:
    """Write each new name where the old one has become a fault. Gives each file that is mended."""
    after = _names(Manuscript(file, now.text))
    before = _names(Manuscript(file, was.text)) if after else []
    pairs = zip(before, after if len(after) == len(before) else after[:1], strict=False)
    renamed = {old: new for old, new in pairs if old and new and old not in after}
    for encounter in campaign.contents.of(kinds.SCENARIO.schema) if renamed else ():
        with suppress(InputError):  # It cannot be read or saved. Home lists it as faulty.
            text, version = campaign.read(encounter.file)
            if any(old.casefold() in text.casefold() for old in renamed):
                mended = following(Manuscript(encounter.file, text), renamed).text
                if mended != text:
                    campaign.save(encounter.file, mended, version)
                    yield encounter.file


def _names(manuscript: Manuscript) -> list[str]:
    """The ship's, and then its crew's. Those are matched by place, unless any has come or gone."""
    if manuscript.kind is not kinds.SHIP:
        return []
    crew = manuscript.part(("crew", "members"))
    return [
        str(each.get("name") or "") for each in (manuscript.draft, *(crew.items if crew else ()))
    ]
