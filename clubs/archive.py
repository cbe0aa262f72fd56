"""A server's finished games. Those of a private channel are known only to their players."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from clubs.leagues.store import LeagueStore
from clubs.plain import GameSearch, HistoryPage, PastGame
from db import Reader, Transaction
from tables import Core, Damaged
from tables.core.change import Change
from tables.events import TableClosed, TableMoved
from tables.looking.outcomes import read_outcome
from tables.plain import Status

_PAGE = 6


class Audience(NamedTuple):
    channel_id: int
    """Whose permissions say who can see a game: for a public thread, its parent."""
    is_public: bool


class Archive:
    def __init__(self, core: Core, leagues: LeagueStore) -> None:
        self._core = core
        self._leagues = leagues
        self.audience_of: Callable[[int, int], Audience | None] = lambda *_: None
        """By server and channel, with no request. A game in one that is never known is private."""

    async def page(self, reader: Reader, search: GameSearch, number: int) -> HistoryPage:
        """The newest first. A page beyond the last is the last."""
        read, terms = self._core.read, (search.person, search.rival, search.game)
        count = await read.archive.count(reader, *terms)
        last = max(count - 1, 0) // _PAGE
        first = min(number, last) * _PAGE
        times = await read.archive.newest(reader, *terms, range(first, first + _PAGE))
        games, tables = [], await self._core.store.load_many(times)
        leagues = await self._leagues.names_of(loaded.table for loaded in tables)
        for loaded in tables:
            with suppress(Damaged):  # one must not spoil the list
                table, outcome = loaded.table, await read_outcome(read, loaded.table)
                league = leagues.get(table.id, "")
                games.append(PastGame(loaded.seen_by(None), times[table.id], outcome, league))
        people = [user_id for user_id in (search.person, search.rival) if user_id and count]
        names = [await read.results.name(reader.guild_id, user_id) for user_id in people]
        names = [name or _seated_as(games, user) for name, user in zip(names, people, strict=True)]
        return HistoryPage(search, names, games, min(number, last), last, first, count)

    async def shows(self, reader: Reader, table_id: int) -> bool:
        return await self._core.read.archive.shows(reader, table_id)

    async def note_channel(self, audience: Audience) -> None:
        """Its permissions have changed, or this is the last that is seen of it."""
        channel_id, is_public = audience
        if await self._core.read.archive.differs(channel_id, is_public=is_public):
            async with self._core.database.writing() as transaction:
                await transaction.archive.set_public(channel_id, is_public=is_public)

    async def file_game(self, transaction: Transaction, change: Change) -> None:
        table, moved = change.table, change.happened(TableMoved)
        # A new thread may not be known at the start, and a deleted one no longer is at the end.
        goes_on = table.round != change.before.round or not change.before.has_begun
        if not (table.has_begun and (goes_on or moved or change.happened(TableClosed))):
            return
        seen = self.audience_of(table.guild_id, table.channel_id)
        channel_id, is_public = seen or (table.channel_id, False)
        await transaction.archive.note_channel(
            table.id, channel_id, is_public=is_public, is_sure=bool(seen) or moved
        )
        if table.status is Status.FINISHED and change.happened(TableClosed):
            await transaction.archive.note_finished(table.id, change.now)


def _seated_as(games: list[PastGame], user_id: int) -> str:
    """For someone with no result of their own, such as a substitute."""
    players = (player for game in games for player in game.snapshot.table.players)
    return next((player.name for player in players if player.user_id == user_id), "")
