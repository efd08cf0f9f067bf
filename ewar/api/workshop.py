"""The jobs between battles."""

from collections.abc import Iterable
from pathlib import Path

from ewar.dice.sources import fresh_seed
from ewar.errors import InputError
from ewar.files.disk import same_name, save, unsaved
from ewar.files.load import load_house_rules
from ewar.files.source import Changes
from ewar.files.write.short_form import as_written, to_yaml
from ewar.model.definitions.ship import Design
from ewar.model.figures.house_rules import HouseRules
from ewar.report.workshop import WorkshopReport
from ewar.workshop import catalogue, table_dice
from ewar.workshop.jobs import Request


def workshop_job(
    job: str,
    /,
    *,
    roll: bool = False,
    seed: int | None = None,
    dice: str | Iterable[int | str] = "",
    out: str | Path | None = None,
    secret: str | Path | None = None,
    overwrite: bool = False,
    house_rules: str | Path | None = None,
    changes: Changes = (),
    **options: object,
) -> WorkshopReport:
    """Plan a job, such as "virus" or "software design", whose `options` are its command's.

    `roll`, `seed`, `dice` or `secret` resolves it too. `out` is the file for its product. `secret`
    is a file for the result, which is then left out of what is returned.
    Raises InputError if the rules forbid the job.
    """
    asked = catalogue.request(job, options)
    rules = load_house_rules(house_rules, changes)
    planned = asked.plan(rules)
    _refuse_misfits(asked, out, secret)
    table = dice if isinstance(dice, str) else ",".join(map(str, dice))
    if not (asked.AT_ONCE or (roll and asked.ROLLED) or table or secret or seed is not None):
        if out is None:
            return WorkshopReport(planned, None)
        if planned.product is None:
            raise InputError("there is nothing to write until the job is done; add --roll")
        path = save(out, planned.product.as_file(rules), overwrite=overwrite)
        return WorkshopReport(planned, None, path)

    rolled = table_dice.roll(planned, fresh_seed() if seed is None else seed, table)
    # A secret failure leaves the same file as a success would.
    product = None if rolled.outcome.flawed and not secret else rolled.outcome.product
    in_full = WorkshopReport(planned, rolled)
    try:
        told = secret and save(secret, in_full.as_text() + "\n", overwrite=overwrite)
        written = out and product and save(out, product.as_file(rules), overwrite=overwrite)
    except InputError as error:
        raise InputError(*error.faults, f"--seed {rolled.seed} repeats the same roll") from None
    shown, working = None if secret else rolled, roll or not asked.AT_ONCE
    return WorkshopReport(planned, shown, written or None, told or None, working)


def port_call(ship: Design, rules: HouseRules, *, days: int | None, seed: int) -> WorkshopReport:
    """The "port" job, for a ship that has no file yet."""
    file = f"{seed}.yaml"
    with unsaved({file: to_yaml(as_written(ship, rules))}):
        planned = catalogue.request("port", {"ship": file, "days": days}).plan(rules)
    return WorkshopReport(planned, table_dice.roll(planned, seed, ""), working=False)


def _refuse_misfits(asked: Request, out: str | Path | None, secret: str | Path | None) -> None:
    if out is not None and not asked.WRITES:
        raise InputError("this job makes nothing that could be written")
    if secret is not None and not asked.SECRET:
        raise InputError("the result of this job is plain to see, so it cannot be kept secret")
    if "" in (out, secret):
        raise InputError("a file's name cannot be empty")
    if out and secret and same_name(out, secret):
        raise InputError("--secret and --out must name different files")
