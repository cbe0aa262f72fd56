"""The one way in which a league changes: read, decide and save in one transaction."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass

import msgspec

from clubs.leagues.plain import League, News, Stage
from db import Owner, Queries, Transaction
from rules import Refusal
from tables import Agent, Core
from tables.plain import ClubMessage, Table

_log = logging.getLogger("turnpost.leagues")
TIMER = "league"
BOARD = "board"
"""The topic of the message that is kept current: the sign-up, and then the standings."""
_LEAGUES = msgspec.json.Decoder(League)


class NoLeague(Refusal):
    """It is gone or damaged. Its games go on without it."""

    def __init__(self) -> None:
        super().__init__("no-such-league")


@dataclass
class LeagueChange:
    transaction: Transaction
    league: League
    now: float
    wakes: bool = False
    """Its timer is to go off at once, since there may be something to do."""
    is_quiet: bool = False
    """Not worth an edit of its message."""

    def end_at(self, time: float | None) -> None:
        self.league.ends_at, self.league.set_at = time, self.now

    def tell(self, news: News) -> None:
        self.league.news.append(news)


class LeagueStore:
    def __init__(self, core: Core) -> None:
        self._core = core
        self.woken: set[int] = set()
        """Lets a timer's handler know that its league was woken again while it worked."""
        self.when_offer_changes: list[Callable[[Transaction, int], Awaitable[None]]] = []
        """Told the server on which a sign-up has opened, moved or closed."""

    async def load(self, league_id: int, queries: Queries | None = None) -> League:
        details = await (queries or self._core.read).leagues.get(league_id)
        if (league := _decoded(league_id, details) if details else None) is None:
            raise NoLeague
        return league

    async def of_server(self, guild_id: int, most: int) -> list[League]:
        """Those that go on, and then the others, the newest first."""
        rows = await self._core.read.leagues.of_server(guild_id, most)
        return [league for row in rows if (league := _decoded(*row))]

    async def going_on(self, guild_id: int, queries: Queries) -> list[League]:
        """The newest first."""
        rows = await queries.leagues.of_server(guild_id, await queries.leagues.count_open(guild_id))
        return [league for row in rows if (league := _decoded(*row))]

    async def sign_ups(self, guild_id: int) -> list[League]:
        """Where one can still enter, the newest first."""
        leagues = await self.going_on(guild_id, self._core.read)
        return [league for league in leagues if league.stage is Stage.SIGN_UP]

    async def names_of(self, tables: Iterable[Table]) -> dict[int, str]:
        """By table, its league's name. The games of a cancelled league are ordinary ones."""
        leagues = {table.id: table.fixture.league_id for table in tables if table.fixture}
        names = {}
        for league_id in set(leagues.values()):
            with suppress(NoLeague):
                if (league := await self.load(league_id)).stage is not Stage.CANCELLED:
                    names[league_id] = league.terms.name
        return {table_id: names[one] for table_id, one in leagues.items() if one in names}

    @asynccontextmanager
    async def changing(self, league_id: int) -> AsyncIterator[LeagueChange]:
        async with (
            self._core.database.writing() as transaction,
            self.within(transaction, league_id) as change,
        ):
            yield change

    @asynccontextmanager
    async def within(self, transaction: Transaction, league_id: int) -> AsyncIterator[LeagueChange]:
        league = await self.load(league_id, transaction)
        before, told, people = _json(league), len(league.news), _people(league)
        offer = _offer(league)
        yield (change := LeagueChange(transaction, league, self._core.now()))
        if _json(league) != before:
            await self._save(change, told, people)
        if _offer(league) != offer:
            await self._tell_of_offer(transaction, league)
        if change.wakes:
            self.woken.add(league_id)
            await self._core.timers.set(transaction, TIMER, league_id, change.now)

    async def add(self, transaction: Transaction, league: League) -> None:
        league.id = await transaction.leagues.add(league.guild_id)
        await self._save(LeagueChange(transaction, league, self._core.now()), 0, {})
        await self._core.timers.set(transaction, TIMER, league.id, league.ends_at)
        await self._tell_of_offer(transaction, league)

    async def _tell_of_offer(self, transaction: Transaction, league: League) -> None:
        for tell in self.when_offer_changes:
            await tell(transaction, league.guild_id)

    async def _save(self, change: LeagueChange, told: int, people: dict[int, str]) -> None:
        league, transaction, outbox = change.league, change.transaction, self._core.outbox
        await transaction.leagues.save(league.id, _json(league), is_over=league.is_over)
        if _people(league) != people:
            await transaction.leagues.save_people(league.id, _people(league))
        owner = Owner("league", league.id)
        if not change.is_quiet:
            await outbox.put(transaction, owner, ClubMessage(), Agent.HOUSEKEEPING, BOARD)
        for index in range(told, len(league.news)):
            await outbox.put(transaction, owner, ClubMessage(index), Agent.HOUSEKEEPING)


def _decoded(league_id: int, details: str) -> League | None:
    try:
        return _LEAGUES.decode(details)
    except msgspec.MsgspecError as error:
        _log.warning("League %s is damaged: %s", league_id, error)
        return None


def _offer(league: League) -> tuple[int, float | None] | None:
    """Where and until when one can sign up."""
    return (league.channel_id, league.ends_at) if league.stage is Stage.SIGN_UP else None


def _people(league: League) -> dict[int, str]:
    """All whose id it holds, with the name that it holds of them."""
    people = dict.fromkeys((league.organiser_id, *(news.by for news in league.news)), "")
    people |= {entrant.user_id: entrant.name for entrant in league.entrants}
    return {user_id: name for user_id, name in people.items() if user_id}


def _json(league: League) -> str:
    return msgspec.json.encode(league).decode()
