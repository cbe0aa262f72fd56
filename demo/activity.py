"""Waiting for something on the server to change."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Activity:
    def __init__(self) -> None:
        self._watchers: set[asyncio.Event] = set()

    def announce(self) -> None:
        for watcher in self._watchers:
            watcher.set()

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """An event that is set by every change, and is for the watcher to clear."""
        self._watchers.add(changed := asyncio.Event())
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    async def until(self, is_so: Callable[[], object]) -> None:
        with self.watching() as changed:
            while not is_so():
                await changed.wait()
                changed.clear()
