"""Looking up house rules."""

from operator import attrgetter
from pathlib import Path

from ewar import names
from ewar.errors import InputError
from ewar.files.house_rules import Figure, figures
from ewar.files.loading import load_house_rules


def list_rules(word: str = "", *, house_rules: str | Path | None = None) -> list[Figure]:
    """Every house rule with all these words in its path; failing that, in its source or meaning.

    With `house_rules`, a campaign file or a scenario, each figure's `value` is that file's.
    """
    every = list(figures(load_house_rules(house_rules)))
    wanted = [names.key(each) for each in word.split()]
    for text in (attrgetter("path"), attrgetter("source"), attrgetter("meaning")):
        if found := [rule for rule in every if all(w in names.key(text(rule)) for w in wanted)]:
            return found
    steps = dict.fromkeys(step for figure in every for step in figure.path.split("."))
    raise InputError(names.unknown("house rule", word, steps))
