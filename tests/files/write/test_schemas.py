import json
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from ewar.files import library
from ewar.files.write.schemas import schemas

COMMITTED = Path(__file__).parents[3] / "schemas"
SCHEMAS = schemas()


def errors(kind, data):
    validator = Draft7Validator(SCHEMAS[f"{kind}.schema.json"])
    return [error.message for error in validator.iter_errors(json.loads(json.dumps(data)))]


def test_the_committed_schemas_are_current():
    committed = {path.name: json.loads(path.read_text("utf-8")) for path in COMMITTED.iterdir()}
    stale = [name for name in SCHEMAS | committed if SCHEMAS.get(name) != committed.get(name)]
    assert not stale, "run `ewar schemas --force` at the top of the repository"


def test_a_schema_is_itself_valid():
    assert Draft7Validator(Draft7Validator.META_SCHEMA).is_valid(SCHEMAS["encounter.schema.json"])


@pytest.mark.parametrize("kind", library.SHELVES)
def test_every_library_file_fits_its_schema(kind):
    for name, path in library.shelf(kind).items():
        data = yaml.safe_load(path.read_bytes())
        assert errors("hack" if "hacker" in data else kind, data) == [], name


@pytest.mark.parametrize(
    "mistake", [{"amour": 4}, {"armour": -1}, {"stealth": "very"}, {"crew": {"members": [{}]}}]
)
def test_a_schema_catches_mistakes(mistake):
    assert errors("ship", {"name": "A", "tons": 100}) == []
    assert errors("ship", {"name": "A", "tons": 100} | mistake)
