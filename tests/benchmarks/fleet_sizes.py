"""One battle's time and memory as the fleets grow."""

import tempfile
from pathlib import Path

from processes import usage
from ticks import EXAMPLES, heading

SHIPS = {
    "gun-duel": ("Red Gunboat", "Blue Gunboat"),
    "border-incident": ("Big Macintosh", "Zhodani SDB"),
}
SIZES = {"gun-duel": (10, 100), "border-incident": (10, 100, 500)}


def usages(name, count, replay):
    battle = [EXAMPLES / f"{name}.yaml", "--seed=1"]
    battle += [f"--set={ship}.count={count}" for ship in SHIPS[name]]
    yield "run", usage("run", *battle, "--replay", replay, "--force")
    yield "verify", usage("replay", "verify", replay)
    yield "play", usage("play", *battle, answers="turn\nauto\n")
    yield "whatif", usage("whatif", *battle, "--battles=1", "--no-variants")


if __name__ == "__main__":
    heading("Each command on one battle")
    with tempfile.TemporaryDirectory() as folder:
        for name in SHIPS:
            for count in SIZES[name]:
                used = usages(name, count, Path(folder, "battle.jsonl"))
                told = [f"{job} {it.seconds:.1f} s, {it.megabytes:.0f} MB" for job, it in used]
                print(f"  {name}, {count} a side: {'; '.join(told)}", flush=True)
