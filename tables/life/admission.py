"""Whether there is room: in the channel, on the server, and among a person's tables."""

from db import Queries, Transaction
from rules import Refusal
from tables.core.change import Change
from tables.core.settings import server_settings
from tables.events import SatDown, TableMoved, TableOpened
from tables.plain import NO_SERVER, OPEN_STATUSES
from tables.tuning import TableTuning


async def admit(tuning: TableTuning, transaction: Transaction, change: Change) -> None:
    table, most = change.table, tuning.most_tables_a_person
    for event in change.events:
        sits_down = isinstance(event, SatDown) and event.user_id
        if sits_down and await transaction.tables.count_open_of_person(sits_down) >= most:
            raise Refusal("person-at-most", limit=most)
    if change.happened(TableOpened, TableMoved) and await is_busy(transaction, table.channel_id):
        raise Refusal("channel-busy")
    if change.happened(TableOpened):
        await check_server_has_room(tuning, transaction, table.guild_id)


async def is_busy(queries: Queries, channel_id: int) -> bool:
    """Whether an open table holds that channel, even one that does not load."""
    there = await queries.tables.in_channel(channel_id)
    return there is not None and there.row.status in OPEN_STATUSES


async def check_server_has_room(tuning: TableTuning, queries: Queries, guild_id: int) -> None:
    if guild_id == NO_SERVER:
        return  # each person's direct messages are one channel, and so hold one table
    limit = (await server_settings(queries, guild_id)).table_limit
    count = await queries.tables.count_open(guild_id)
    if count >= tuning.most_tables_a_server:
        raise Refusal("server-at-most", limit=tuning.most_tables_a_server)
    if limit is not None and count >= limit:
        raise Refusal("server-full", limit=limit)
