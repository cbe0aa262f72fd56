"""What leagues hold about one person: keeping it true, handing it over, and forgetting it."""

from contextlib import suppress

from clubs.leagues.entries import withdraw
from clubs.leagues.plain import League
from clubs.leagues.standings import with_standings
from clubs.leagues.store import LeagueChange, LeagueStore, NoLeague
from clubs.plain import OwnEntry, OwnLeague
from db import Database
from tables.plain import FORGOTTEN, Person


class LeaguePeople:
    def __init__(self, database: Database, store: LeagueStore) -> None:
        self._database = database
        self._leagues = database.read.leagues
        self._store = store

    async def rename(self, guild_id: int, person: Person) -> None:
        for league_id in await self._leagues.with_other_name(guild_id, person.id, person.name):
            with suppress(NoLeague):
                async with self._store.changing(league_id) as change:
                    change.is_quiet = True
                    if (index := change.league.index_of(person.id)) is not None:
                        change.league.entrants[index].name = person.name

    async def export(self, user_id: int) -> list[OwnLeague]:
        found = []
        for league_id in await self._leagues.of_person(user_id):
            with suppress(NoLeague):
                found.append(_own_league(await self._store.load(league_id), user_id))
        return found

    async def forget(self, user_id: int) -> None:
        """A damaged league cannot give up one name, so it goes whole."""
        for league_id in await self._leagues.of_person(user_id):
            async with self._database.writing() as transaction:
                try:
                    async with self._store.within(transaction, league_id) as change:
                        _forget(change, user_id)
                except NoLeague:
                    await transaction.leagues.remove(league_id)


def _own_league(league: League, user_id: int) -> OwnLeague:
    entries = (
        OwnEntry(who.name, one.rank, one.points, who.withdrawn)
        for one in with_standings(league).standings
        if (who := league.entrants[one.entrant]).user_id == user_id
    )
    return OwnLeague(
        name=league.terms.name,
        server_id=str(league.guild_id),
        is_organiser=league.organiser_id == user_id,
        entry=next(entries, None),
        tables=[game.table_id for game in league.games_of(user_id) if game.table_id],
        reasons_given=[news.reason for news in league.news if news.by == user_id and news.reason],
    )


def _forget(change: LeagueChange, user_id: int) -> None:
    """Their results stay, without a name: the others' points depend on them."""
    league = change.league
    if league.organiser_id == user_id:
        league.organiser_id = FORGOTTEN
    for news in league.news:
        if news.by == user_id:
            news.by, news.reason = FORGOTTEN, ""
    if (index := league.index_of(user_id)) is not None:
        league.entrants[index].user_id, league.entrants[index].name = FORGOTTEN, ""
        if not league.is_over:
            withdraw(change, index)
