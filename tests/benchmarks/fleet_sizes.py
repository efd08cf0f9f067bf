"""One battle's time and memory as the fleets grow, told and with its replay written."""

from processes import usage
from ticks import EXAMPLES, heading

SHIPS = {
    "gun-duel": ("Red Gunboat", "Blue Gunboat"),
    "border-incident": ("Big Macintosh", "Zhodani SDB"),
}

if __name__ == "__main__":
    heading("ewar run, and one battle of ewar whatif")
    for name, ships in SHIPS.items():
        for count in (1, 10, 100):
            battle = [EXAMPLES / f"{name}.yaml", "--seed=1"]
            battle += [f"--set={ship}.count={count}" for ship in ships]
            told = usage("run", *battle)
            tallied = usage("whatif", *battle, "--battles=1", "--no-variants")
            print(
                f"  {name}, {count} a side: run {told.seconds:.2f} s, {told.megabytes:.0f} MB;"
                f" whatif {tallied.seconds:.2f} s, {tallied.megabytes:.0f} MB"
            )
