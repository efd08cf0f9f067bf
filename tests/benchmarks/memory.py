"""The largest process of a what-if, by its length. The target is flat, and under 150 MB."""

import sys

from processes import usage
from ticks import EXAMPLES, heading

if __name__ == "__main__":
    heading("Memory in gun duels, on all cores")
    for battles in map(int, sys.argv[1:] or (10_000, 100_000, 1_000_000)):
        used = usage("whatif", EXAMPLES / "gun-duel.yaml", "--battles", battles, "--seed", 1)
        print(f"  {battles:>9,} battles: {used.megabytes:.0f} MB, {used.seconds:.1f} s")
