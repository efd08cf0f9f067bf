"""Input that ewar cannot use, and where it was found."""

from pathlib import Path
from typing import NamedTuple


class Fault(NamedTuple):
    """One thing wrong with an input."""

    message: str
    file: str = ""
    line: int = 0

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}" if place else self.message


class InputError(ValueError):
    """Every fault found in an input. The command line prints them and exits with 2."""

    # The faults live in `args`, from which simpy and pickle rebuild an exception.
    def __init__(self, *faults: Fault | str) -> None:
        super().__init__(*(Fault(each) if isinstance(each, str) else each for each in faults))

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self.args

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class IllegalOrderError(InputError):
    """An order that the rules forbid. The message names the rule."""


def os_fault(error: OSError, doing: str, file: object = None) -> Fault:
    """A failure of the machine's in its own words: `cannot write it: no space left on device`."""
    cause = error.strerror or str(error)
    return Fault(f"{doing}: {cause[:1].lower()}{cause[1:]}", str(file or error.filename or ""))


def read_within(path: str | Path, most: int) -> bytes:
    """A file's bytes. Raises InputError if it cannot be read, or holds more than `most`."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise InputError(os_fault(error, "cannot read it", path)) from error
    if len(data) > most:
        raise InputError(Fault(f"this is past the limit of {most:,} bytes", str(path)))
    return data
