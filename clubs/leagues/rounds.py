"""A league's timer: it looks at how things stand, and does whatever is next."""

from collections.abc import Callable
from functools import partial

from clubs.leagues.entries import withdraw
from clubs.leagues.plain import FEWEST_ENTRANTS, Happening, League, LeagueGame, News, Stage
from clubs.leagues.seating import Draw, fixed_plan, swiss_round
from clubs.leagues.standings import with_standings
from clubs.leagues.store import TIMER, LeagueChange, LeagueStore, NoLeague
from clubs.leagues.upkeep import LeagueTables
from tables import Core
from tables.members import Absence
from tables.plain import DAY
from workers import Workers

_DRAW_SECONDS = 120


class Rounds:
    """Every step can be taken again, so a crash between two of them loses nothing."""

    def __init__(
        self, core: Core, store: LeagueStore, tables: LeagueTables, workers: Workers
    ) -> None:
        self._core = core
        self._store = store
        self._tables = tables
        self._workers = workers
        core.timers.handle(TIMER, self._ring)

    async def _ring(self, league_id: int) -> None:
        try:
            await self._go_on(league_id)
        except NoLeague:
            if await self._core.read.leagues.get(league_id) is not None:  # it may be repaired
                await self._core.timers.move(TIMER, league_id, self._core.now() + DAY)

    async def _go_on(self, league_id: int) -> None:
        store = self._store
        async with store.changing(league_id) as change:
            store.woken.discard(league_id)
            time_is_up = await _time_is_up(change)
        league = change.league
        if league.stage is Stage.PLAYING:
            for game in league.undecided:
                await self._tables.tend(league, game, time_is_up=time_is_up)
            league = await store.load(league_id)
        if time_is_up if league.stage is Stage.SIGN_UP else _round_is_over(league):
            await self._next_round(await self._without_departed(league))
        async with store.changing(league_id) as change:
            due_at = change.now if league_id in store.woken else _next_look(change)
            await self._core.timers.set(change.transaction, TIMER, league_id, due_at)

    async def _without_departed(self, league: League) -> League:
        """Those who have left the server would only keep a new table waiting."""
        if _is_played(league):
            return league
        user_ids = [league.entrants[index].user_id for index in league.active]
        absent = await self._core.members.absent(league.guild_id, league.threads_in, user_ids)
        async with self._store.changing(league.id) as change:
            for user_id, absence in absent.items():
                index = change.league.index_of(user_id)
                if absence is Absence.LEFT and index is not None:
                    withdraw(change, index)
        return change.league

    async def _next_round(self, league: League) -> None:
        job = None if league.is_over else _draw_for(league)
        draw = await self._workers.run(job, _DRAW_SECONDS) if job else None
        async with self._store.changing(league.id) as change:
            if change.league != league:
                change.wakes = True
            elif draw:
                await self._begin(change, draw)
            elif not league.is_over:
                is_won = league.stage is Stage.PLAYING and league.active
                change.league.stage = Stage.FINISHED if is_won else Stage.CANCELLED
                change.end_at(None)
                change.tell(News(Happening.WON if is_won else Happening.TOO_FEW))

    async def _begin(self, change: LeagueChange, draw: Draw) -> None:
        league, days = change.league, change.league.terms.round_days
        is_final = not _has_rounds_left(league)
        league.stage, league.round = Stage.PLAYING, league.round + 1
        change.end_at(change.now + days * DAY if days else None)
        if draw.bye is not None:
            league.byes[league.round] = draw.bye
        for seating in draw.games:
            game = LeagueGame(len(league.games) + 1, league.round, seating, is_final)
            league.games.append(game)
            await self._tables.arrange(change, game)
        change.tell(News(Happening.FINAL if is_final else Happening.ROUND, league.round))


async def _time_is_up(change: LeagueChange) -> bool:
    """As at a table, the time for which the bot was down is given back."""
    league = change.league
    if league.ends_at is None or league.is_over:
        return False
    last_day = News(Happening.LAST_DAY, league.round)
    if last_day in league.news:
        return True
    if outage := await change.transaction.outages.seconds_since(league.set_at):
        change.end_at(league.ends_at + outage)
    is_up = league.ends_at <= change.now
    if is_up and league.undecided:
        change.tell(last_day)
    return is_up


def _next_look(change: LeagueChange) -> float | None:
    """Daily at least, for what happens to a table without a change."""
    league, tomorrow = change.league, change.now + DAY
    if league.is_over:
        return None
    if league.stage is Stage.SIGN_UP:
        return league.ends_at
    return league.ends_at if league.ends_at and change.now < league.ends_at < tomorrow else tomorrow


def _round_is_over(league: League) -> bool:
    return league.stage is Stage.PLAYING and not league.undecided


def _has_rounds_left(league: League) -> bool:
    return league.round < (league.terms.rounds if league.is_swiss else 1)


def _is_played(league: League) -> bool:
    return not _has_rounds_left(league) and (league.final is not None or not league.terms.has_final)


def _draw_for(league: League) -> Callable[[], Draw] | None:
    """None if nothing more is to be played."""
    terms, active, seed = league.terms, league.active, f"{league.seed} {league.round}"
    if _is_played(league) or len(active) < (2 if league.round else FEWEST_ENTRANTS):
        return None
    best = with_standings(league).standings[: len(active)]
    if not _has_rounds_left(league):
        return partial(Draw, [tuple(one.entrant for one in best[: terms.table_size])])
    if not league.is_swiss:
        return partial(fixed_plan, active, terms.table_size, terms.rounds, seed)
    points = {one.entrant: one.points for one in best}
    earlier, byes = [game.entrants for game in league.games], list(league.byes.values())
    return partial(swiss_round, points, terms.table_size, earlier, byes, seed)
