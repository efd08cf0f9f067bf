from textwrap import dedent

import pytest

from ewar.errors import InputError
from ewar.files.load import open_file


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a file in the working folder, which starts empty, and returns its name."""
    monkeypatch.chdir(tmp_path)

    def written(text, name="file.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return name

    return written


@pytest.fixture
def load(write):
    return lambda text, *changes: open_file(write(text)).build(changes)


@pytest.fixture
def refusal(load):
    """The lines of the message that refuses a file."""

    def refused(text, *changes):
        with pytest.raises(InputError) as caught:
            load(text, *changes)
        return str(caught.value).splitlines()

    return refused
