"""What an organiser can do. Who is one, only Discord can say."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from clubs.leagues.entries import close_sign_up, entrant_in, withdraw
from clubs.leagues.plain import (
    FEWEST_ENTRANTS,
    Happening,
    League,
    LeagueGame,
    LeagueTerms,
    News,
    Stage,
)
from clubs.leagues.standings import ranked, with_standings
from clubs.leagues.store import BOARD, LeagueChange, LeagueStore
from clubs.leagues.upkeep import LeagueTables
from db import Owner
from rules import Refusal, find_game
from tables import Core, Venue
from tables.plain import HOUR

_MOST_OPEN = 10


class Organising:
    def __init__(self, core: Core, store: LeagueStore, tables: LeagueTables) -> None:
        self._core = core
        self._store = store
        self._tables = tables

    async def create(
        self, venue: Venue, by: int, terms: LeagueTerms, sign_up_hours: int, forum_id: int = 0
    ) -> League:
        sizes, now = find_game(terms.game_name).players, self._core.now()
        if terms.table_size not in sizes:
            raise Refusal("league-table-size", least=sizes[0], most=sizes[-1])
        league = League(
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            forum_id=forum_id,
            organiser_id=by,
            language=venue.language,
            terms=terms,
            seed=self._core.tuning.new_seed(),
            ends_at=now + sign_up_hours * HOUR,
            set_at=now,
        )
        async with self._core.database.writing() as transaction:
            if await transaction.leagues.count_open(venue.guild_id) >= _MOST_OPEN:
                raise Refusal("league-at-most", most=_MOST_OPEN)
            await self._store.add(transaction, league)
        return league

    async def start(self, league_id: int) -> None:
        async with self._going_on(league_id) as change:
            if change.league.stage is not Stage.SIGN_UP:
                raise Refusal("league-closed")
            if (count := len(change.league.entrants)) < FEWEST_ENTRANTS:
                raise Refusal("league-too-few", count=count, least=FEWEST_ENTRANTS)
            close_sign_up(change)

    async def withdraw(self, league_id: int, by: int, user_id: int) -> None:
        async with self._going_on(league_id) as change:
            league, index = change.league, entrant_in(change.league, user_id)
            for game in league.undecided:
                if index in game.entrants:
                    await self._check_impartial(league, game, by)
            # Whoever is withdrawn goes to the foot of the standings, so any rival gains by it.
            is_rival = by != user_id and league.index_of(by) in league.active
            if league.stage is Stage.PLAYING and is_rival:
                raise Refusal("league-own-rival")
            withdraw(change, index, by)

    async def correct(
        self, league_id: int, by: int, number: int, places: Sequence[int], reason: str
    ) -> None:
        """Only the league's points follow. Ratings, and rounds that are drawn, stay."""
        async with self._store.changing(league_id) as change:
            league = change.league
            if league.stage is Stage.CANCELLED:
                raise Refusal("league-over")
            game = league.games[number - 1] if 1 <= number <= len(league.games) else None
            if game is None or game.places is None:
                raise Refusal("league-no-result")
            await self._check_impartial(league, game, by)
            if len(places) != len(game.entrants) or max(places) > len(places):
                raise Refusal("league-bad-places", count=len(game.entrants))
            old, new, winners = game.places, ranked(places), _winners(league)
            if new == old:
                raise Refusal("league-same-places")
            game.places, game.corrected = new, True
            change.tell(News(Happening.CORRECTED, number, by, None, reason, old, new))
            if league.stage is Stage.FINISHED and _winners(league) != winners:
                change.tell(News(Happening.WON))

    async def cancel(self, league_id: int, by: int) -> None:
        """Its games go on as ordinary ones, so this is no power over any of them."""
        async with self._going_on(league_id) as change:
            for game in change.league.undecided:
                await self._tables.call_off(change, game)
            change.league.stage, change.wakes = Stage.CANCELLED, True
            change.end_at(None)
            change.tell(News(Happening.CANCELLED, by=by))

    async def move(self, league_id: int, by: int, channel_id: int, forum_id: int = 0) -> None:
        """Its messages and new threads go there, and whoever moved it hears of trouble."""
        async with self._going_on(league_id) as change:
            if (change.league.channel_id, change.league.forum_id) == (channel_id, forum_id):
                raise Refusal("league-already-here")
            change.league.channel_id, change.league.organiser_id = channel_id, by
            change.league.forum_id = forum_id
            await change.transaction.outbox.remove_topic(Owner("league", league_id), BOARD)
            await self._tables.redirect(change)

    @asynccontextmanager
    async def _going_on(self, league_id: int) -> AsyncIterator[LeagueChange]:
        async with self._store.changing(league_id) as change:
            if change.league.is_over:
                raise Refusal("league-over")
            yield change

    async def _check_impartial(self, league: League, game: LeagueGame, user_id: int) -> None:
        """A substitute plays in it too."""
        tables = [loaded.table for loaded in await self._core.store.load_many([game.table_id])]
        sitters = {u for table in tables for p in table.players for u in (p.user_id, *p.former)}
        if user_id in sitters or league.index_of(user_id) in game.entrants:
            raise Refusal("league-own-game", number=str(game.number))


def _winners(league: League) -> list[int]:
    return [one.entrant for one in with_standings(league).leaders]
