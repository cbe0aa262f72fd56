"""What a league learns from a change at one of its tables, in that change's transaction."""

from contextlib import suppress

from clubs.leagues.entries import withdraw
from clubs.leagues.plain import LEFT, Happening, League, LeagueGame, News, Stage, Stall
from clubs.leagues.standings import ranked
from clubs.leagues.store import LeagueChange, LeagueStore, NoLeague
from db import ResultRow, Transaction
from rules import Refusal, Seat
from tables.core.change import Change
from tables.events import Arranged, SeatChanged, TableClosed, TableMoved
from tables.life.arrangements import Arrangement
from tables.plain import Cause, Status, Table

_MOST_THREADS_LOST = 3
"""Whoever keeps deleting a game's thread is not to be fought."""


class LeagueResults:
    def __init__(self, store: LeagueStore) -> None:
        self._store = store

    async def follow(self, transaction: Transaction, change: Change) -> None:
        table = change.table
        is_news = change.happened(Arranged, SeatChanged, TableClosed, TableMoved)
        if table.fixture is None or not (is_news or _health(table) != _health(change.before)):
            return
        if table.status is Status.FINISHED and change.happened(TableClosed):
            await _credit_substitutes(transaction, change)
        with suppress(NoLeague):
            async with self._store.within(transaction, table.fixture.league_id) as own:
                _learn(own, own.league.games[table.fixture.number - 1], change)

    async def held_up(
        self, transaction: Transaction, _id: int, arrangement: Arrangement, refusal: Refusal
    ) -> None:
        if (fixture := arrangement.table.fixture) is None:
            return
        is_full = refusal.code in ("server-full", "server-at-most")
        with suppress(NoLeague):
            async with self._store.within(transaction, fixture.league_id) as change:
                game = change.league.games[fixture.number - 1]
                if not (change.league.is_over or game.places):
                    _note_stall(change, game, Stall.NO_ROOM if is_full else Stall.NO_THREAD)


def _learn(own: LeagueChange, game: LeagueGame, change: Change) -> None:
    league, table = own.league, change.table
    if league.stage is not Stage.PLAYING or game.places:
        return
    game.table_id, game.channel_id = table.id, table.channel_id
    game.threads_lost += bool(change.happened(Arranged) and change.before.parked)
    if change.happened(Arranged) or not table.parked:
        game.arrangement = 0
    if league.is_swiss:
        for seat in _timed_out(change):
            withdraw(own, game.entrants[seat - 1], how=Happening.TIMED_OUT)
    game.places = _places(league, game, change)
    _note_stall(own, game, None if game.places else _stall(game, table))
    own.wakes |= not league.undecided or (not game.places and _needs_care(own, game, table))


def _note_stall(change: LeagueChange, game: LeagueGame, stall: Stall | None) -> None:
    """The organiser hears of it once a game, and of a cause that many games share only once."""
    league, news = change.league, News(Happening.STALLED, game.number, stall=stall)
    is_shared = stall in (Stall.NO_THREAD, Stall.NO_ROOM, Stall.PARKED)
    is_known = news in league.news or (is_shared and any(g.stall is stall for g in league.games))
    if stall and not is_known:
        change.tell(news)
    game.stall = stall


def wants_thread(game: LeagueGame, table: Table) -> bool:
    return table.parked is Cause.CHANNEL_GONE and game.threads_lost < _MOST_THREADS_LOST


def seats_to_open(league: League, game: LeagueGame, table: Table) -> list[Seat]:
    """Those of entrants who have withdrawn, and that of a player who is too late."""
    return [
        seat
        for seat, index in enumerate(game.entrants, 1)
        if seat == table.forfeited_seat
        or (league.entrants[index].withdrawn and not table.player(seat).former)
    ]


def _needs_care(change: LeagueChange, game: LeagueGame, table: Table) -> bool:
    is_halted = table.status is Status.SHELVED or (table.finisher is not None and table.paused)
    return is_halted or wants_thread(game, table) or any(seats_to_open(change.league, game, table))


def _health(table: Table) -> tuple[object, ...]:
    return table.status, table.parked, table.paused, table.clock.shut_out, table.forfeited_seat


def _stall(game: LeagueGame, table: Table) -> Stall | None:
    if wants_thread(game, table):
        return game.stall
    if table.parked:
        return Stall.PARKED
    return Stall.PAUSED if table.paused else Stall.SHUT_OUT if table.clock.shut_out else None


def _timed_out(change: Change) -> list[Seat]:
    """The seats that their first players lose by this change, for missing deadlines."""
    seat, table = change.before.forfeited_seat, change.table
    if seat is None or change.before.player(seat).former:
        return []
    return [seat] if table.status is Status.ENDED or table.player(seat).former else []


def _places(league: League, game: LeagueGame, change: Change) -> tuple[int, ...] | None:
    """None while it is undecided. Whoever alone has stayed, and keeps playing, has won already."""
    table = change.table
    stayed = [
        seat
        for seat, index in enumerate(game.entrants, 1)
        if not (table.player(seat).former or seat in _timed_out(change))
        and not (league.entrants[index].withdrawn and table.is_over)
    ]
    if not table.is_over and (len(stayed) > 1 or any(table.player(s).missed for s in stayed)):
        return None
    if not table.is_over and seats_to_open(league, game, table):
        return None
    finished = table.status is Status.FINISHED
    places = table.game.places(change.state) if finished else [1] * len(game.entrants)
    return ranked([place if seat in stayed else LEFT for seat, place in enumerate(places, 1)])


async def _credit_substitutes(transaction: Transaction, change: Change) -> None:
    """With their seat's place. They took it as they found it, so their rating stays."""
    table, game = change.table, change.table.game
    starters = {person.id for person in table.starters if person}
    results = zip(table.players, game.places(change.state), game.scores(change.state), strict=True)
    for player, place, score in results:
        if player.user_id and player.user_id not in starters:
            who = table.id, player.user_id, table.guild_id, game.name
            row = ResultRow(*who, place, score.total, False, player.name, change.now)
            await transaction.results.add(row)
