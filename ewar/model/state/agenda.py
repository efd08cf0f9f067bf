"""The clock, and whatever is booked on it. simpy decides what happens next."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Final, Generic, TypeVar, cast, final

from mypy_extensions import mypyc_attr
from simpy import Environment, Event

Booked = TypeVar("Booked", bound=tuple[Any, ...])
"""An entry: the second at which it is due, and then whatever tells it from the others."""


# Within one second
_PHASE: Final = 0
_ENTRY: Final = 1
_LAST: Final = 2


@mypyc_attr(native_class=False)
class _Moment(Event):
    """An event that is sure to happen, like a timeout, but which can be given a priority."""

    _ok = True
    _value = None


@mypyc_attr(native_class=False)
class _Clock(Environment):
    """simpy spends microseconds binding shortcuts that no game uses, but not for a subclass."""


def _priority(second: int, rank: int, entry: object = None) -> Any:
    """simpy only compares priorities, so a tuple serves where it asks for a number.

    No two entries share one. simpy would settle a tie by which was scheduled first, and that
    differs in a resumed game.
    """
    return second, rank, entry


@final
class Agenda(Generic[Booked]):
    """Each phase and each entry is a simpy event.

    The entries are also state, from which a fresh Environment can take up a saved game.
    """

    def __init__(self) -> None:
        self._env: _Clock | None = None
        self._pending: set[Booked] = set()
        self._fall_due: Callable[[Booked], None] | None = None
        """What carries out an entry. None while the clock is stopped."""

    @property
    def env(self) -> _Clock:
        """Made when it is first needed, since most battles move to another's."""
        if self._env is None:
            self._env = _Clock()
        return self._env

    @property
    def now(self) -> int:
        return cast(int, self.env.now)

    @property
    def entries(self) -> list[Booked]:
        """Those that are pending, the earliest first."""
        return sorted(self._pending)

    def restart(self, now: int, entries: Iterable[Booked] = ()) -> None:
        """Start a fresh Environment at a second, with only these entries."""
        self._move(_Clock(now), entries)

    def keep_time_with(self, other: "Agenda[Booked]") -> None:
        """Move to the Environment of another, which is at the same second."""
        self._move(other.env, self._pending)

    def _move(self, env: _Clock, entries: Iterable[Booked]) -> None:
        self._env, self._pending = env, set()
        for entry in entries:
            self.enter(entry)

    def enter(self, entry: Booked) -> None:
        """Schedule an entry, unless it is pending already. One that is overdue comes next."""
        if entry not in self._pending:
            self._pending.add(entry)
            self._schedule(entry[0], _ENTRY, partial(self._fire, entry), entry)

    def cancel(self, entry: Booked) -> None:
        """simpy cannot take an event back, so this one will find nothing to do."""
        self._pending.remove(entry)

    def phase(self, second: int, action: Callable[[], None]) -> None:
        """Schedule a phase of this turn. It comes before the entries of the same second."""
        self._schedule(second, _PHASE, lambda _: action())

    def repeat(self, first: int, period: int, action: Callable[[], None]) -> None:
        """Schedule a phase of every turn. Its one event is used again, which halves the cost."""
        schedule, priority = self.env.schedule, _priority(first, _PHASE)
        delay: Any = period  # Boxed once.

        def recur(event: Event) -> None:
            event.callbacks = callbacks
            schedule(event, priority, delay)
            action()

        callbacks: list[Callable[[Any], None]] = [recur]
        self._schedule(first, _PHASE, recur)

    def stop_after(self, second: int) -> None:
        """Have the clock stop once all else that is due at a second has happened."""
        self._schedule(second, _LAST, lambda _: self.stop())

    def start(self, fall_due: Callable[[Booked], None]) -> None:
        """Have entries carried out as their time comes, until it is stopped."""
        self._fall_due = fall_due

    @property
    def running(self) -> bool:
        return self._fall_due is not None

    def stop(self) -> None:
        self._fall_due = None

    def run(self, fall_due: Callable[[Booked], None]) -> None:
        """Let time pass until something stops the clock.

        The events are callbacks and not processes, whose errors simpy would raise as copies.
        """
        self.start(fall_due)
        step = self.env.step
        try:
            while self.running:
                step()
        finally:
            self.stop()

    def _schedule(
        self, second: int, rank: int, callback: Callable[[Event], None], entry: object = None
    ) -> None:
        event = _Moment(self.env)
        event.callbacks.append(callback)
        self.env.schedule(event, _priority(second, rank, entry), max(0, second - self.now))

    def _fire(self, entry: Booked, _: Event) -> None:
        if entry in self._pending and self._fall_due is not None:
            self._pending.remove(entry)
            self._fall_due(entry)
