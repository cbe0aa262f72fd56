"""A league's entries in the outbox, made ready to send."""

from clubs.leagues.plain import Happening, LeagueDue, LeagueNow, News
from clubs.leagues.standings import with_standings
from clubs.leagues.store import LeagueStore, NoLeague
from db import Owner
from tables import DueMessages, Outbox
from tables.plain import ClubMessage, DueMessage, Post

_MOST_PINGS = 10


class LeagueMessages:
    def __init__(self, outbox: Outbox, due: DueMessages, store: LeagueStore) -> None:
        self._outbox = outbox
        self._due = due
        self._store = store

    async def of(self, owner: Owner) -> list[DueMessage]:
        entries, messages = await self._outbox.entries(owner), list[DueMessage]()
        try:
            now = with_standings(await self._store.load(owner.id))
        except NoLeague:
            return messages
        for row, content in entries:
            assert isinstance(content, ClubMessage)
            news = None if content.number is None else now.league.news[content.number]
            called = [user_id for user_id in _called(now, news) if user_id][:_MOST_PINGS]
            pings, silent = await self._due.whom_to_ping(called)
            due = LeagueDue(
                id=row.id,
                content=content,
                about=None,
                channel_id=now.league.channel_id,
                changes=row.due,
                shown=Post(*row.shown) if row.shown else None,
                is_last=news is not None,
                pings=pings,
                silent=silent,
                now=now,
                news=news,
            )
            messages.append(self._outbox.minding_attempts(due, row))
        # News must not wait for the standings to be drawn.
        return sorted(messages, key=lambda due: not due.is_last)


def _called(now: LeagueNow, news: News | None) -> list[int]:
    league = now.league
    match news:
        case News(Happening.STALLED | Happening.TOO_FEW):
            return [league.organiser_id]
        case News(Happening.WON):
            return [league.entrants[one.entrant].user_id for one in now.leaders]
        case News(Happening.CORRECTED, number):
            return [league.entrants[index].user_id for index in league.games[number - 1].entrants]
        case News(Happening.WITHDREW, index, by) if by:
            return [league.entrants[index].user_id]
    return []
