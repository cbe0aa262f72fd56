"""A league's entries in the outbox: making them ready, and what follows if one is refused."""

from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from clubs.leagues.plain import Bulletin, Happening, LeagueNow, News
from clubs.leagues.standings import with_standings
from clubs.leagues.store import LeagueStore, NoLeague
from tables import DueMessages
from tables.plain import ClubMessage, DueMessage

_MOST_PINGS = 10


class LeagueMessages:
    def __init__(self, due: DueMessages, store: LeagueStore) -> None:
        self._due = due
        self._store = store
        due.others["league"] = self._prepare

    async def note_cut_off(self, league_id: int, channel_id: int) -> None:
        """That channel is gone, or closed to the bot. The organiser hears of it once a round."""
        with suppress(NoLeague):
            async with self._store.changing(league_id) as change:
                league, change.is_quiet = change.league, True
                news = News(Happening.CUT_OFF, league.round, channel_id=channel_id)
                if (
                    not league.is_over
                    and league.channel_id == channel_id
                    and news not in league.news
                ):
                    change.tell(news)

    async def _prepare(
        self, league_id: int, bare: Sequence[DueMessage]
    ) -> AsyncIterator[DueMessage]:
        try:
            now = with_standings(await self._store.load(league_id))
        except NoLeague:
            return
        # News must not wait for the standings to be drawn.
        for due in sorted(bare, key=lambda due: due.content == ClubMessage()):
            assert isinstance(due.content, ClubMessage)
            news = None if due.content.number is None else now.league.news[due.content.number]
            called = [user_id for user_id in _called(now, news) if user_id][:_MOST_PINGS]
            is_private = news is not None and news.what is Happening.CUT_OFF
            if is_private and not called:
                continue
            pings, silent = await self._due.whom_to_ping(called)
            yield replace(
                due,
                subject=Bulletin(now, news),
                channel_id=now.league.channel_id,
                recipient=called[0] if is_private else None,
                is_last=news is not None,
                pings=pings,
                silent=silent,
            )


def _called(now: LeagueNow, news: News | None) -> list[int]:
    league = now.league
    match news:
        case News(Happening.STALLED | Happening.TOO_FEW | Happening.CUT_OFF):
            return [league.organiser_id]
        case News(Happening.WON):
            return [league.entrants[one.entrant].user_id for one in now.leaders]
        case News(Happening.CORRECTED, number):
            return [league.entrants[index].user_id for index in league.games[number - 1].entrants]
        case News(Happening.TIMED_OUT, index):
            return [league.entrants[index].user_id]
        case News(Happening.WITHDREW, index, by) if by:
            return [league.entrants[index].user_id]
    return []
