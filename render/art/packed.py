"""A store, of bounded size, for packed pixels."""

from collections.abc import Hashable
from threading import Lock
from typing import Generic, TypeVar

OVERHEAD = 400
"""The bytes that an entry takes besides its pixels, with a usual key."""
_YOUTH = 5_000
"""In unpackings. It is added to every age, so that two uses on end do not look like a habit."""
_FIRST_USE = 0.3
"""It counts for less than the others, since much is never used again."""
SPARE = 8
"""What is full frees an eighth at once, since sorting is dear."""


class StoreEntry:
    __slots__ = ("born", "key", "overhead", "packed", "uses")

    def __init__(self, key: Hashable, overhead: int = OVERHEAD) -> None:
        self.key, self.overhead = key, overhead
        self.packed: bytes | None = None
        """None unless it is in a store."""
        self.born, self.uses = 0, 0.0


E = TypeVar("E", bound=StoreEntry)


class PackedStore(Generic[E]):
    """When it is full, it gives up the entries that are used least often."""

    def __init__(self, most_bytes: int) -> None:
        self.entries: dict[Hashable, E] = {}
        """A picture looks here hundreds of times, too often for an LRU's bookkeeping."""
        self.unpackings = 0
        """The store's clock."""
        self._most = self._room = most_bytes
        self._lock = Lock()

    def unpack(self, key: Hashable) -> bytes | None:
        """The packed pixels, if they are here."""
        self.unpackings += 1
        if (entry := self.entries.get(key)) is None:
            return None
        entry.uses += 1
        return entry.packed

    def add(self, entry: E, packed: bytes) -> None:
        needed = len(packed) + entry.overhead
        with self._lock:
            entry.born, entry.uses = self.unpackings, _FIRST_USE
            if entry.key in self.entries or needed > self._most:
                return
            if self._room < needed:
                self._make_room(max(needed, self._most // SPARE))
            entry.packed, self.entries[entry.key] = packed, entry
            self._room -= needed

    def rate(self, entry: E) -> float:
        return entry.uses / (self.unpackings - entry.born + _YOUTH)

    def _make_room(self, wanted: int) -> None:
        for least in sorted(self.entries.values(), key=self.rate):
            self._room += len(least.packed or b"") + least.overhead
            least.packed = None
            del self.entries[least.key]
            if self._room >= wanted:
                return
