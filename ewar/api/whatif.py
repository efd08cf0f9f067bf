"""What-if questions: many battles of a scenario and its variants, on the same dice."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from ewar.dice.sources import fresh_seed
from ewar.errors import InputError
from ewar.files.fight import Named, words_for
from ewar.files.source import Changes, as_typed, typed
from ewar.games import Encounter
from ewar.limits import MOST_BATTLES
from ewar.model.decisions import Chooser
from ewar.replay.format.replay import Replay
from ewar.replay.start.opening import opening
from ewar.whatif.balance import Balancer
from ewar.whatif.cut_short import keeping
from ewar.whatif.findings import Comparison, WhatIf
from ewar.whatif.study import Progress, Sampling, Study
from ewar.whatif.summary import variants
from ewar.whatif.variants import Axis, Subject
from ewar.whatif.workers import Workers

USUAL_MARGIN: Final = 1.0
MARGINS: Final = (0.01, 50)


def what_if(
    *scenarios: "Named | Encounter | Replay",
    battles: int | None = None,
    margin: float | None = None,
    vary: Iterable[str] | Mapping[str, Iterable[object]] = (),
    changes: Changes = (),
    variant: str | None = None,
    named_variants: bool = True,
    from_turn: int | None = None,
    orders: Sequence[str] = (),
    balance: str | None = None,
    chance: float | None = None,
    side: str | None = None,
    deaths: float | None = None,
    seed: int | None = None,
    jobs: int | None = None,
    cluster: str | None = None,
    doctrines: Mapping[str, Chooser] | None = None,
    progress: Progress | None = None,
) -> WhatIf:
    """Play each scenario's baseline, its named variants and every combination in `vary`.

    Each is played `battles` times, or until every side's chance is within `margin` points. With
    `balance`, a path, it looks instead for the value that gives `side` that `chance`, in percent,
    among those at which its chance of losing a named character is no more than `deaths`.
    Ctrl-C raises Interrupted, a KeyboardInterrupt that holds what is known so far.
    """
    axes, changes = _axes(vary), as_typed(changes)
    least, most = MARGINS
    _check(battles is None or margin is None, "give --battles or --margin, and not both")
    if battles is not None:
        _check(1 <= battles <= MOST_BATTLES, f"--battles must be from 1 to {MOST_BATTLES:,}")
    if margin is not None:
        _check(least <= margin <= most, f"--margin is in percentage points, from {least} to {most}")
    _check(bool(scenarios), "name at least one scenario")
    aimless = (chance, side, deaths) == (None, None, None)
    _check(bool(balance) or aimless, "--chance, --side and --deaths go with --balance")
    _check(not (balance and axes), "give --balance or --vary, and not both")
    _check(chance is None or 1 <= chance <= 99, "--chance is in percent, from 1 to 99")
    _check(deaths is None or 0 <= deaths <= 100, "--deaths is in percent, from 0 to 100")
    workers = Workers(jobs, cluster)
    seed = fresh_seed() if seed is None else seed
    sampling = Sampling(seed, battles, (margin or USUAL_MARGIN) / 100, progress)

    # Everything is built before anything is played, so that no fault waits on a long run.
    asked: list[Study | Balancer] = []
    for ref in scenarios:
        start = opening(ref, from_turn)
        named = start.source.variants if named_variants and variant is None else ()
        arguments = _arguments(ref, from_turn)
        common = as_typed(start.with_orders(changes, orders, variant))
        subject = Subject(start.build, named, arguments, common, variant, doctrines)
        if balance:
            ceiling = None if deaths is None else deaths / 100
            asked.append(Balancer(subject, balance, side, (chance or 50) / 100, ceiling))
        else:
            asked.append(Study([subject.baseline(), *subject.named_cases(), *subject.grid(axes)]))

    found: list[Comparison] = []

    def so_far() -> WhatIf | None:
        begun = [known for job in asked[len(found) :] if (known := _so_far(job, axes))]
        return WhatIf(seed, (*found, *begun), interrupted=True) if found or begun else None

    with workers, keeping(so_far):
        for job in asked:
            if isinstance(job, Balancer):
                found.append(job.search(sampling, workers))
            else:
                job.run(sampling, workers)
                found.append(Comparison(variants(job), axes))
    return WhatIf(seed, tuple(found))


def _so_far(job: Study | Balancer, axes: tuple[Axis, ...]) -> Comparison | None:
    if isinstance(job, Balancer):
        return job.so_far()
    return Comparison(known, axes) if (known := variants(job)) else None


def _check(holds: bool, otherwise: str) -> None:
    if not holds:
        raise InputError(otherwise)


def _axes(vary: Iterable[str] | Mapping[str, Iterable[object]]) -> tuple[Axis, ...]:
    if not isinstance(vary, Mapping):
        return tuple(map(Axis.parse, [vary] if isinstance(vary, str) else vary))
    return tuple(
        Axis.parse(f"{path}={values}")
        if isinstance(values, str)
        else Axis(path, tuple(dict.fromkeys(map(typed, values))))
        for path, values in vary.items()
    )


def _arguments(ref: object, from_turn: int | None) -> tuple[str, ...] | None:
    """How `ewar run` would be told where to start."""
    if not isinstance(ref, Named):
        return None
    return (*words_for(ref), *(() if from_turn is None else ("--from-turn", str(from_turn))))
