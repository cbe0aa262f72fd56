"""Whether someone who comes to a table from elsewhere could still play in its channel."""

from cachetools import TTLCache

from rules import Refusal
from tables.core.core import Core
from tables.members import Absence
from tables.plain import Person, Table

_REMEMBERED, _FOR_SECONDS = 10_000, 60


class Attendance:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._present = TTLCache[tuple[int, int], bool](_REMEMBERED, _FOR_SECONDS, core.now)
        """By channel and person, so that not every click of a turn waits for Discord."""

    async def require(self, table: Table, person: Person) -> None:
        """A seat is no way round a server's ban, time-out or permissions."""
        key = table.channel_id, person.id
        if table.is_over or table.is_direct or person.moderator or key in self._present:
            return
        absent = await self._core.members.absent(table.guild_id, table.channel_id, [person.id])
        if absence := absent.get(person.id):
            raise Refusal("left-its-server" if absence is Absence.LEFT else "shut-out-there")
        self._present[key] = True
