"""Gathering what is stored about one person. It holds no state, no seed and nobody else."""

from datetime import UTC, datetime

from tables.community.ratings import shown_rating
from tables.plain import Table
from tables.plain.privacy import OwnMove, OwnNote, OwnRating, OwnResult, OwnTable, PersonalData
from tables.refusals import Damaged
from tables.storage.store import Store
from tables.storage.stored import Stored


async def gather(store: Store, user_id: int) -> PersonalData:
    read = store.read
    results = {
        row.table_id: OwnResult(row.place, row.points, bool(row.rated))
        for row in await read.results.of_person(user_id)
    }
    tables, unreadable = [], []
    for table_id in await read.appearances.of_person(user_id):
        try:
            if whole := await read.tables.get(table_id):
                stored = Stored.read(whole)
                tables.append(await _own_table(store, stored, user_id, results.get(table_id)))
        except Damaged:
            unreadable.append(table_id)
    return PersonalData(
        user_id=str(user_id),
        exported_at=datetime.fromtimestamp(store.now(), UTC),
        settings=await store.person(user_id),
        notes=[OwnNote(*note) for note in (await read.notes.of_person(user_id)).items()],
        ratings=[
            OwnRating(str(guild_id), game, row.name, shown_rating(row), row.mu, row.sigma)
            for guild_id, game, row in await read.results.ratings_of(user_id)
        ],
        tables=tables,
        unreadable_tables=unreadable,
    )


def names_at(table: Table, user_id: int) -> set[str]:
    """A person is stored under the name that they had when they sat down."""
    players = (*table.players, *(stint.player for stint in table.stints))
    names = {player.name for player in players if player.user_id == user_id}
    return names | {person.name for person in table.starters if person and person.id == user_id}


async def _own_table(
    store: Store, stored: Stored, user_id: int, result: OwnResult | None
) -> OwnTable:
    table, seat = stored.table, stored.table.seat_of(user_id)
    seats = list(enumerate(table.players, 1))
    imported = table.imported.moves if table.imported else 0
    draft = stored.steps if seat and seat == table.mover else ()
    return OwnTable(
        table=table.id,
        server_id=str(table.guild_id),
        channel_id=str(table.channel_id),
        game=table.game_name,
        status=table.status,
        is_host=table.host_id == user_id,
        names=sorted(names_at(table, user_id)),
        seat=seat,
        seats_left=[s for s, player in seats if user_id in player.former],
        seats_offered=[s for s, player in seats if player.offered_to == user_id],
        deadlines_missed=table.player(seat).missed if seat else 0,
        result=result,
        moves=[
            OwnMove(row.turn, row.move, datetime.fromtimestamp(row.played_at, UTC))
            for row in await store.read.appearances.moves_at(table.id, imported)
            if table.players_in(row.turn)[row.seat - 1].user_id == user_id
        ],
        unconfirmed_moves=[move for step in draft for move in step.moves],
    )
