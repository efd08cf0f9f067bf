"""Keeping a campaign's encounters whole when one of its ships is given another name."""

from collections.abc import Iterator
from contextlib import suppress

from ewar.errors import InputError
from ewar.files import kinds
from ewar.files.revise.manuscript import Manuscript
from ewar.files.revise.renaming import following
from ewar.web.campaign.store import CampaignFolder, Stored


def follow_ship(campaign: CampaignFolder, file: str, was: Stored, now: Stored) -> Iterator[str]:
    """Write a ship's new name where its old one has become a fault. Gives each file mended."""
    old, new = (_ship_name(Manuscript(file, each.text)) for each in (was, now))
    if not (old and new) or old == new:
        return
    for encounter in campaign.contents.of(kinds.SCENARIO.schema):
        with suppress(InputError):  # It cannot be read or saved. Home lists it as faulty.
            text, version = campaign.read(encounter.file)
            if old.casefold() in text.casefold():
                mended = following(Manuscript(encounter.file, text), old, new).text
                if mended != text:
                    campaign.save(encounter.file, mended, version)
                    yield encounter.file


def _ship_name(manuscript: Manuscript) -> str:
    return str(manuscript.draft.get("name") or "") if manuscript.kind is kinds.SHIP else ""
