"""Taking a person out of a table for good."""

from collections.abc import Callable
from dataclasses import replace

from rules import Seat
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent
from tables.life.lobby import keep_a_host, unseat
from tables.life.seats import open_seat
from tables.plain import FORGOTTEN, Blanks, Person, Player, Status, Table


async def forget_at(
    core: Core, loaded: LoadedTable, user_id: int, blanks_at: Callable[[Table], Blanks]
) -> None:
    """The table is struck off their list last, so that a second try finishes the first."""
    table, blanks = loaded.table, blanks_at(loaded.table)
    async with core.database.writing() as transaction:
        await transaction.appearances.clear_post(user_id, table.id, blanks.post_line)
    # Editing an old post could reopen its thread. One that is on its way, though, would
    # store their name again, so another has to follow it.
    at_rest = table.is_over and (table.parked or not loaded.post_is_due)
    changing = core.changes.amending if at_rest else core.changes.to
    async with changing(table.id, Agent.PRIVACY) as change:
        seat = None if change.table.is_over else change.table.seat_of(user_id)
        if change.table.status is Status.LOBBY and (seat or change.table.host_id == user_id):
            unseat(change, user_id)
        elif seat:
            open_seat(change, seat, blanks.computer_names, core.tuning.computer_level, None)
        elif change.table.host_id == user_id and not change.table.is_over:
            change.table = replace(change.table, host_aside="")
            keep_a_host(change)
        _blank_out(change, user_id, blanks)
    async with core.database.writing() as transaction:
        await transaction.appearances.remove(user_id, table.id)


def names_at(table: Table, user_id: int) -> set[str]:
    players = (*table.players, *(stint.player for stint in table.stints))
    names = {player.name for player in players if player.user_id == user_id}
    names |= {table.host_aside} if table.host_aside and table.host_id == user_id else set()
    return names | {person.name for person in table.starters if person and person.id == user_id}


def _blank_out(change: Change, user_id: int, blanks: Blanks) -> None:
    """That somebody began in a seat, or left it, stays known: the others' places depend on it."""
    table, names = change.table, names_at(change.table, user_id)

    def blanked(seat: Seat, player: Player) -> Player:
        # A computer that stood in for one turn did so under the name of the seat's player.
        stood_in = player.level and player.name in names and user_id in _sitters(table, seat)
        if player.user_id == user_id or stood_in:
            player = replace(player, name=blanks.seat_labels[seat - 1], user_id=None, missed=0)
        return replace(
            player,
            offered_to=None if player.offered_to == user_id else player.offered_to,
            former=tuple(FORGOTTEN if other == user_id else other for other in player.former),
        )

    change.table = replace(
        table,
        host_id=FORGOTTEN if table.host_id == user_id else table.host_id,
        host_aside="" if table.host_id == user_id else table.host_aside,
        players=tuple(blanked(seat, player) for seat, player in enumerate(table.players, 1)),
        stints=tuple(replace(s, player=blanked(s.seat, s.player)) for s in table.stints),
        starters=tuple(
            Person(FORGOTTEN, "") if person and person.id == user_id else person
            for person in table.starters
        ),
    )


def _sitters(table: Table, seat: Seat) -> tuple[int | None, ...]:
    return (*table.player(seat).former, table.player(seat).user_id)
