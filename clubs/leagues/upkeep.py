"""Getting a league's games begun, keeping them going, and ending them on the last day."""

import logging

from clubs.leagues.plain import LEFT, League, LeagueGame
from clubs.leagues.results import seats_to_open, wants_thread
from clubs.leagues.store import LeagueChange, LeagueStore
from db import Transaction
from rules import GAMES, Refusal
from tables import Agent, Core, Damaged, LoadedTable
from tables.life.arrangements import Arrangements
from tables.life.deals import default_options
from tables.life.endings import play_out
from tables.life.seats import open_seat
from tables.plain import Fixture, Handover, Player, Status, Table

_log = logging.getLogger("turnpost.leagues")


class LeagueTables:
    def __init__(self, core: Core, store: LeagueStore, arrangements: Arrangements) -> None:
        self._core = core
        self._store = store
        self._arrangements = arrangements

    async def arrange(self, change: LeagueChange, game: LeagueGame) -> None:
        """Rated, so that there are no hints, time off is limited, and no host can call it off."""
        league, terms = change.league, change.league.terms
        people = [league.entrants[index] for index in game.entrants]
        table = Table(
            guild_id=league.guild_id,
            channel_id=league.threads_in,
            host_id=people[0].user_id,
            game_name=terms.game_name,
            players=tuple(Player(one.name, one.user_id) for one in people),
            options=default_options(GAMES[terms.game_name]),
            language=league.language,
            pace=terms.pace,
            hints=False,
            rated=True,
            stands_in=True,
            fixture=Fixture(league.id, game.number),
        )
        title = _title(league, game)
        game.arrangement = await self._arrangements.add(change.transaction, table, title)

    async def redirect(self, change: LeagueChange) -> None:
        """The threads that are still to be opened go to the league's channel as it is now."""
        for game in change.league.undecided:
            await self._arrangements.redirect(
                change.transaction, game.arrangement, change.league.threads_in
            )

    async def call_off(self, change: LeagueChange, game: LeagueGame) -> None:
        """Only what has not happened yet. A table that is open plays on."""
        await self._arrangements.cancel(change.transaction, game.arrangement)
        game.arrangement, game.stall = 0, None

    async def do_without(self, transaction: Transaction, guild_id: int, arrangement: int) -> None:
        """A table that only lacks a thread gets a new arrangement from the league's timer."""
        for league in await self._store.going_on(guild_id, transaction):
            for number in [g.number for g in league.undecided if g.arrangement == arrangement]:
                async with self._store.within(transaction, league.id) as change:
                    game, change.wakes = change.league.games[number - 1], True
                    await (self.call_off if game.table_id else self._tie)(change, game)

    async def tend(self, league: League, game: LeagueGame, *, time_is_up: bool) -> None:
        if not game.table_id:
            if time_is_up:
                await self._give_up(league, game)
            return
        try:
            loaded = await self._core.store.load(game.table_id)
            await self._tend_table(league, game, loaded, time_is_up=time_is_up)
        except Damaged as error:
            _log.warning("League %s cannot go on with a table: %s", league.id, error)
            if time_is_up or not await self._is_open(game.table_id):
                await self._give_up(league, game)

    async def _tend_table(
        self, league: League, game: LeagueGame, loaded: LoadedTable, *, time_is_up: bool
    ) -> None:
        core, table = self._core, loaded.table
        level, names = core.tuning.computer_level, core.computer_names(league.language)
        if table.is_over:  # without a change, as a damaged one is
            await self._give_up(league, game)
            return
        for seat in seats_to_open(league, game, table):
            async with core.changes.to(table.id, Agent.HOUSEKEEPING) as change:
                if not change.table.is_over and seat in seats_to_open(league, game, change.table):
                    open_seat(change, seat, names, level, Handover.OPENED)
        is_playing_out = table.finisher and table.is_running
        if (time_is_up or table.status is Status.SHELVED) and not is_playing_out:
            await self._finish(league, game, level)
        elif wants_thread(game, table):
            async with self._store.changing(league.id) as own:
                game, where = own.league.games[game.number - 1], own.league.threads_in
                if not (game.arrangement or game.places or own.league.is_over):
                    game.arrangement = await self._arrangements.rehouse(
                        own.transaction, table, where, _title(league, game)
                    )

    async def _finish(self, league: League, game: LeagueGame, level: str) -> None:
        try:
            async with self._core.changes.to(game.table_id, Agent.HOUSEKEEPING) as change:
                if not change.table.is_over:
                    play_out(change, level)
        except Refusal:  # it was put away, and its thread has another game by now
            await self._give_up(league, game)

    async def _give_up(self, league: League, game: LeagueGame) -> None:
        async with self._store.changing(league.id) as change:
            own = change.league.games[game.number - 1]
            if own.places is None and own.table_id == game.table_id:
                await self._tie(change, own)

    async def _tie(self, change: LeagueChange, game: LeagueGame) -> None:
        """For a game that cannot be played."""
        await self.call_off(change, game)
        entrants = change.league.entrants
        game.places = tuple(LEFT if entrants[i].withdrawn else 1 for i in game.entrants)

    async def _is_open(self, table_id: int) -> bool:
        whole = await self._core.read.tables.get(table_id)
        return whole is not None and whole.row.status == Status.PLAYING


def _title(league: League, game: LeagueGame) -> str:
    return f"{league.terms.name} {'🏆' if game.is_final else f'#{game.number}'}"
