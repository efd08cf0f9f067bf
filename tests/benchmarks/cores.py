"""Long what-ifs on two cores against one, start-up and all. The target is 1.8 times."""

from processes import EWAR, medians
from ticks import EXAMPLES, heading

BATTLES = {"gun-duel": 200_000, "border-incident": 20_000}

if __name__ == "__main__":
    heading("Each the median of three")
    for name, battles in BATTLES.items():
        job = [EWAR, "whatif", EXAMPLES / f"{name}.yaml", f"--battles={battles}", "--seed=1"]
        one, two = medians([[*job, "--no-variants", f"--jobs={n}"] for n in (1, 2)], rounds=3)
        print(
            f"  {battles:,} of {name}: {one:.1f} s, and {two:.1f} s on two: {one / two:.2f} times"
        )
