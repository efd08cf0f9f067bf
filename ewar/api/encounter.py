"""A random encounter, balanced for a party."""

from pathlib import Path
from typing import Final

from ewar import names
from ewar.api.search import allowance
from ewar.dice.sources import Seeded, fresh_seed
from ewar.errors import InputError
from ewar.files import disk, kinds, library
from ewar.files.fight import Ships, each_of
from ewar.files.load import load_ship, open_text
from ewar.files.write.short_form import to_yaml
from ewar.model.definitions.scenario import Scenario
from ewar.planner.encounters.balance import Matchmaker, usual_battles
from ewar.planner.encounters.forces import EnemyForce
from ewar.planner.encounters.kinds import ENCOUNTER_KINDS
from ewar.planner.encounters.premise import Premise
from ewar.report.encounter import RandomEncounter
from ewar.whatif.study import Progress
from ewar.whatif.workers import Workers

USUAL_CHANCE: Final = 70


def encounter(
    party: Ships,
    *,
    kind: str | None = None,
    chance: float = USUAL_CHANCE,
    seed: int | None = None,
    out: str | Path | None = None,
    force: bool = False,
    battles: int | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> RandomEncounter:
    """An encounter in which the party has about that `chance` of its goal, in percent.

    It plays `battles` in all to find one. A file is written only if `out` names one.
    """
    if not 1 <= chance <= 99:
        raise InputError("--chance is in percent, from 1 to 99")
    if not (typed := each_of(party)):
        raise InputError("name the party's ships, as in 'ewar encounter far-trader --out FILE'")
    kind = kind and names.spelled("kind of encounter", kind, ENCOUNTER_KINDS)
    designs = [load_ship(ship) for ship in typed]
    files = [library.locate(ship, Path(), kinds.SHIP.name).resolve() for ship in typed]
    if out is not None:
        if Path(out).resolve() in files:
            raise InputError(f"{out} is one of the party's ships; give the encounter another name")
        disk.require_free(out, overwrite=force)

    seed = fresh_seed() if seed is None else seed
    dice = Seeded(seed, "encounter", "premise")
    premise = Premise(designs, kind, dice)

    def scenario(enemy: EnemyForce) -> Scenario:
        text = to_yaml(premise.scenario(enemy, [file.as_posix() for file in files]))
        built: Scenario = open_text(text, kinds.SCENARIO, "encounter").build()
        return built

    battles = usual_battles(premise) if battles is None else battles
    with Workers(jobs, ahead=battles) as workers:
        allowed = allowance(workers, seed, battles, progress)
        best = Matchmaker(premise, scenario, chance / 100, dice, allowed).run()

    folder = Path.cwd() if out is None else Path(out).parent
    written = premise.scenario(best.candidate, [library.named_from(folder, file) for file in files])
    made = scenario(best.candidate)
    found = RandomEncounter(
        premise.kind_name, seed, made, written, chance / 100, best.chance, best.battles, best.losses
    )
    if out is None:
        return found
    return found._replace(path=disk.save(out, found.as_file(), overwrite=force))
