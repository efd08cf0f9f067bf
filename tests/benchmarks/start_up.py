"""A whole `ewar run` against importing its three libraries. The target is 4 times at most."""

import sys

from processes import EWAR, medians
from ticks import heading

if __name__ == "__main__":
    heading("ewar run border-incident, each time with a fresh seed")
    imports = [sys.executable, "-c", "import simpy, attrs, yaml"]
    bare, run = medians([imports, [EWAR, "run", "border-incident"]], rounds=15)
    print(f"  {run * 1e3:.0f} ms against {bare * 1e3:.0f} ms: {run / bare:.1f} times")
