"""`ewar check`."""

from ewar.cli.options import Changes, HouseRulesFile, Json
from ewar.cli.output import OK, RULE_BROKEN, UNUSABLE, report, warn
from ewar.errors import InputError
from ewar.files.check.file import check as check_files
from ewar.report.check import as_data, as_text


def check(
    *files: str, changes: Changes = (), house_rules: HouseRulesFile = None, json: Json = False
) -> int:
    """Validate ships, rigs and scenarios.

    Exits with 1 if a rule is broken, and with 2 if a file cannot be used.

    Args:
        files: Paths, or library names.
    """
    if not files:
        raise InputError("ewar check: name at least one file")
    results = check_files(*files, changes=changes, house_rules=house_rules)
    readable = [each for each in results if not each.faults]
    if json or readable:
        report(json, lambda: list(map(as_data, results)), lambda: "\n".join(map(as_text, readable)))
    if unusable := [fault for each in results if each.faults for fault in each.problems]:
        warn(*unusable)
        return UNUSABLE
    return OK if all(each.ok for each in results) else RULE_BROKEN
