"""What the parts of a `Hall` have in common: they take ids, where the services take the things."""

from tables import LoadedTable, TableServices
from tables.plain import Person, Table


class HallPart:
    def __init__(self, services: TableServices) -> None:
        self._services = services
        self._core = services.core
        self._load = services.core.store.load

    async def _at(self, table_id: int, user_id: int) -> tuple[LoadedTable, Person]:
        loaded = await self._load(table_id)
        return loaded, person_at(loaded.table, user_id)


def person_at(table: Table, user_id: int) -> Person:
    seat = table.seat_of(user_id)
    return Person(user_id, table.player(seat).name if seat else "")
