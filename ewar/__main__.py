"""`python -m ewar`."""

import sys

from ewar.cli import main

if __name__ == "__main__":
    sys.exit(main())
