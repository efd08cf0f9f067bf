"""The checking of files of any kind."""

from pathlib import Path

from ewar.files.check.file import Checked, check_file
from ewar.files.load import load_house_rules
from ewar.files.source import Changes


def check(
    *files: str | Path, changes: Changes = (), house_rules: str | Path | None = None
) -> list[Checked]:
    """Check files of any kind, or library entries. What is wrong is reported, and not raised.

    `house_rules` names a campaign file by which to judge ships and rigs.
    """
    rules = None if house_rules is None else load_house_rules(house_rules)
    return [check_file(file, changes, rules) for file in files]
