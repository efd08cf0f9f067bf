"""A long what-if on two cores against one, start-up and all. The target is 1.8 times."""

import sys

from processes import EWAR, medians
from ticks import EXAMPLES, heading

if __name__ == "__main__":
    battles = int(sys.argv[1]) if sys.argv[1:] else 200_000
    heading(f"{battles:,} gun duels")
    job = [EWAR, "whatif", EXAMPLES / "gun-duel.yaml", f"--battles={battles}", "--seed=1"]
    one, two = medians([[*job, "--jobs=1"], [*job, "--jobs=2"]], rounds=1)
    print(f"  one core {one:.1f} s, two cores {two:.1f} s: {one / two:.2f} times")
