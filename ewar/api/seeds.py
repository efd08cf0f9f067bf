"""A seed for a job that was given none."""

from random import SystemRandom


def fresh_seed() -> int:
    """Short enough to read out and type again."""
    return SystemRandom().randrange(1_000_000)
