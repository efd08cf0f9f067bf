"""A name as part of a file's name."""

import re

_LONGEST = 50


def slug(name: str, or_else: str) -> str:
    """`The Duke's Ledger` becomes `the-dukes-ledger`. No slash or dot is left in it."""
    words = re.findall(r"[^\W_]+", name.lower().replace("'", ""))
    return "-".join(words)[:_LONGEST] or or_else
