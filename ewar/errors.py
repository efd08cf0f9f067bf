"""Input that ewar cannot use, and where it was found."""

from typing import NamedTuple


class Fault(NamedTuple):
    """One thing wrong with an input."""

    message: str
    file: str = ""
    """Or the option that the input was given as, and any words after it: `--set range=far`."""
    line: int = 0
    advice: str = ""
    """What to type in a terminal about it, which the app leaves out."""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        told = f"{self.message}; {self.advice}" if self.advice else self.message
        return f"{place}: {told}" if place else told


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


def advised(message: str, advice: str) -> InputError:
    """A fault in words that suit any reader, with what to type about it in a terminal."""
    return InputError(Fault(message, advice=advice))


class IllegalOrderError(InputError):
    """An order that the rules forbid. The message names the rule."""


def os_fault(error: OSError, doing: str, file: object = None) -> Fault:
    """A failure of the machine's in its own words: `cannot write it: no space left on device`."""
    cause = error.strerror or str(error)
    return Fault(f"{doing}: {cause[:1].lower()}{cause[1:]}", str(file or error.filename or ""))
