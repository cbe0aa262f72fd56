"""The host's say in who sits where, before the game."""

from dataclasses import replace

from rules import Chance, Refusal
from tables.core.loaded import LoadedTable
from tables.life.lobby import Lobby, unseat
from tables.plain import Person, Table
from tables.tuning import TableTuning


class SeatingPlan:
    def __init__(self, lobby: Lobby, tuning: TableTuning) -> None:
        self._lobby = lobby
        self._new_seed = tuning.new_seed

    async def remove(self, loaded: LoadedTable, host: Person, user_id: int) -> Table:
        """A host who removes themselves stays the host."""
        async with self._lobby.setting_up(loaded, host) as change:
            table = change.table
            if not table.seat_of(user_id) or (user_id == host.id and table.imported):
                raise Refusal("lobby-changed")
            unseat(change, user_id, stays_host=host if user_id == host.id else None)
        return change.table

    async def shuffle(self, loaded: LoadedTable, host: Person) -> Table:
        async with self._lobby.setting_up(loaded, host) as change:
            if change.table.imported:
                raise Refusal("lobby-changed")
            players = Chance(self._new_seed()).shuffled(change.table.players)
            change.table = replace(change.table, players=tuple(players))
        return change.table
