"""The screens that are following the table, each of which is woken when something changes."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import suppress
from typing import Final, NamedTuple

HEARTBEAT: Final = 8
"""Seconds. A screen that hears nothing for much longer knows that it has been cut off."""


class _Follower(NamedTuple):
    key: str
    loop: asyncio.AbstractEventLoop
    woken: asyncio.Event


class Followers:
    """Any thread may wake it, and so may a signal's handler."""

    def __init__(self) -> None:
        self._followers: list[_Follower] = []
        self._dismissed = False

    def present(self) -> set[str]:
        """The keys of those who have a screen open."""
        return {each.key for each in self._followers.copy()}

    async def follow(self, key: str) -> AsyncGenerator[bool]:
        """True at first and after changes, however many, and False at each heartbeat."""
        follower = _Follower(key, asyncio.get_running_loop(), asyncio.Event())
        self._followers.append(follower)
        self.wake()
        beat = follower.loop.time() + HEARTBEAT
        try:
            while not self._dismissed:
                try:
                    async with asyncio.timeout_at(beat):
                        await follower.woken.wait()
                except TimeoutError:
                    beat = follower.loop.time() + HEARTBEAT
                    yield False
                else:
                    follower.woken.clear()
                    yield True
        finally:
            self._followers.remove(follower)
            self.wake()

    def wake(self) -> None:
        for each in self._followers.copy():
            with suppress(RuntimeError):  # Its entrance has just been closed.
                each.loop.call_soon_threadsafe(each.woken.set)

    def dismiss(self) -> None:
        self._dismissed = True
        self.wake()
