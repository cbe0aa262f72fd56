"""A person's new name, at the tables where they sit or host."""

from dataclasses import replace

from tables.core.core import Core
from tables.events import Agent
from tables.plain import Person, Player, Table


async def rename_at(core: Core, table_id: int, person: Person) -> None:
    """It shows from the next post on: an edit for its sake could reopen an archived thread."""
    async with core.changes.amending(table_id, Agent.HOUSEKEEPING) as change:
        change.table = _renamed(change.table, person)


def _renamed(table: Table, person: Person) -> Table:
    if table.host_aside and table.host_id == person.id:
        table = replace(table, host_aside=person.name)
    seat = table.seat_of(person.id)
    if seat is None:
        return table
    old = table.player(seat).name

    def named(player: Player, *, own_seat: bool = False) -> Player:
        # A computer that stood in for one turn did so under the name of the seat's player.
        is_them = player.user_id == person.id or (own_seat and player.level and player.name == old)
        return replace(player, name=person.name) if is_them else player

    return replace(
        table,
        players=tuple(map(named, table.players)),
        stints=tuple(
            replace(s, player=named(s.player, own_seat=s.seat == seat)) for s in table.stints
        ),
        starters=tuple(
            Person(person.id, person.name) if starter and starter.id == person.id else starter
            for starter in table.starters
        ),
    )
