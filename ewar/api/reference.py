"""What a GM looks things up in: the house rules, and the files' JSON Schemas."""

import json
from operator import attrgetter
from pathlib import Path

from ewar import names
from ewar.errors import InputError
from ewar.files.disk import save
from ewar.files.load import load_house_rules
from ewar.files.write.house_rule_list import Figure, figures
from ewar.files.write.schemas import schemas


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


def write_schemas(folder: str | Path, *, overwrite: bool = False) -> list[Path]:
    """Write one schema for each kind of file."""
    return [
        save(Path(folder, name), json.dumps(schema) + "\n", overwrite=overwrite)
        for name, schema in schemas().items()
    ]
