"""What a job makes up when it is given none: a seed, and a file's name."""

import re
from random import SystemRandom


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return SystemRandom().randrange(1_000_000)


_LONGEST = 50


def slug(name: str, or_else: str) -> str:
    """`The Duke's Ledger` becomes `the-dukes-ledger`. No slash or dot is left in it."""
    words = re.findall(r"[^\W_]+", name.lower().replace("'", ""))
    return "-".join(words)[:_LONGEST] or or_else
