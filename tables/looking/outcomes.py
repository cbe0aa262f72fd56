"""What a game that is over has meant for its people."""

from db import Queries
from tables.plain import Aftermath, HeadToHead, RatingChange, Table


async def read_outcome(queries: Queries, table: Table) -> Aftermath:
    """From the best placed down. The scores count this game and the earlier ones known there."""
    rows = await queries.results.of_table(table.id)
    changes = [
        RatingChange(row.name, row.rating_before, row.rating_after)
        for row in rows
        if row.rating_before is not None and row.rating_after is not None
    ]
    met = await queries.results.meetings(table.id) if len(rows) > 1 else {}
    scores = [
        HeadToHead(one.name, other.name, *met[one.user_id, other.user_id])
        for index, one in enumerate(rows)
        for other in rows[index + 1 :]
        if (one.user_id, other.user_id) in met
    ]
    return Aftermath(changes, scores)
