"""The workshop's jobs and the exact odds of hacks, as benches.yaml words and groups them."""

from pathlib import Path
from typing import Final

import msgspec
import yaml
from msgspec import Struct

from ewar.exact_odds.hacking import QUERIES
from ewar.workshop.catalogue import JOBS


class OptionWords(Struct):
    label: str = ""
    hint: str = ""
    like: str = ""
    """An example, or what is meant by leaving it empty."""
    menu: str = ""
    """Where its choices come from, if its type does not list them."""
    suggests: str = ""


Section = dict[str, OptionWords | str | None]


class JobForm(Struct):
    title: str
    about: str
    shown: Section
    folded: dict[str, Section] = {}


class Bench(Struct):
    title: str
    icon: str
    jobs: dict[str, JobForm]


_WRITTEN: Final = Path(__file__).with_suffix(".yaml").read_bytes()
BENCHES: Final = msgspec.convert(yaml.safe_load(_WRITTEN), list[Bench])
FORMS: Final = {name: form for bench in BENCHES for name, form in bench.jobs.items()}
REQUESTS: Final[dict[str, type]] = {**JOBS, **QUERIES}
