"""Results and ratings, by server and game, with openskill's Plackett-Luce model."""

from collections.abc import Sequence

from openskill.models import PlackettLuce

from clubs.plain import Career, GameStats, LadderPage, Rating
from db import Queries, RatingRow, Reader, ResultRow, Transaction
from rules import GAMES
from tables.core.change import Change
from tables.events import TableClosed
from tables.plain import FORGOTTEN, HeadToHead, Status

_MODEL = PlackettLuce()
_PAGE = 10
_MOST_RIVALS = 5


class Ratings:
    """People with the same rating share a rank."""

    def __init__(self, read: Queries) -> None:
        self._results = read.results
        self._archive = read.archive

    async def leaderboard(
        self, guild_id: int, game: str, user_id: int, page: int | None = 0
    ) -> LadderPage:
        """With no page, the one that has this person. A page beyond the last is the last."""
        results = self._results
        count = await results.count_rated(guild_id, game)
        if page is None:
            own = await results.rating(guild_id, game, user_id)
            page = await results.count_rated(guild_id, game, own) // _PAGE if own else 0
        last = max(count - 1, 0) // _PAGE
        skip = min(page, last) * _PAGE
        rows = await results.ratings(guild_id, game, most=_PAGE, skip=skip)
        # The first may share its rank with some on the page before.
        better = {
            r.points: await results.count_rated_above(guild_id, game, r.points) for r in rows[:1]
        }
        listed = [_ranked(r, better.setdefault(r.points, n)) for n, r in enumerate(rows, skip)]
        own_place = await self._rating(guild_id, game, user_id)
        return LadderPage(listed, min(page, last), last, count, own_place)

    async def career(self, reader: Reader, user_id: int, rival: int = 0, game: str = "") -> Career:
        """Against the rival, or else the reader and those met most often.

        The chart is of that game, or else of the one with the most rated games.
        """
        guild_id = reader.guild_id
        name = await self._results.name(guild_id, user_id)
        games = await self.stats(guild_id, user_id)
        met = await self._archive.rivals(reader, user_id)
        met.sort(key=lambda row: row.user_id != reader.user_id)
        chosen = [row for row in met if rival in (0, row.user_id)][:_MOST_RIVALS]
        rivals = [HeadToHead(name, row.name, row.ahead, row.behind, row.level) for row in chosen]
        if games and not game:
            game = max(games, key=lambda one: one.rated_games).game_name
        steps = await self._results.rating_steps(guild_id, game, user_id)
        ratings = [steps[0][0], *(after for _, after in steps)] if steps else []
        return Career(user_id, name, games, rivals, game, ratings)

    async def stats(self, guild_id: int, user_id: int) -> list[GameStats]:
        found = []
        rows = {row.game: row for row in await self._results.tallies(guild_id, user_id)}
        for row in filter(None, map(rows.get, GAMES)):
            own = await self._rating(guild_id, row.game, user_id)
            found.append(GameStats(row.game, row.games, row.wins, row.rated_games, row.best, own))
        return found

    async def _rating(self, guild_id: int, game: str, user_id: int) -> Rating | None:
        row = await self._results.rating(guild_id, game, user_id)
        if row is None:
            return None
        return _ranked(row, await self._results.count_rated_above(guild_id, game, row.points))


async def skill(read: Queries, guild_id: int, game: str, user_id: int) -> float:
    """On the scale of ratings, without their caution: that would count every newcomer as weak."""
    row = await read.results.rating(guild_id, game, user_id)
    return RatingRow(user_id, "", row.mu if row else _MODEL.mu, 0).points


async def count_game(transaction: Transaction, change: Change) -> None:
    """In the transaction that ends a game, so that it counts exactly once.

    It counts for those who began it. Whoever left their seat ranks last, even if they came back.
    A game that is called off counts only if it is rated and somebody has left: resigning must not
    be a way round a loss. Those who stayed then share first place. Someone who has had their
    data deleted is rated against as a newcomer, and nothing is stored for them.
    """
    if not change.happened(TableClosed):
        return
    table, game, results = change.table, change.table.game, transaction.results
    finished = table.status is Status.FINISHED
    if not finished and not (table.rated and any(player.former for player in table.players)):
        return
    places = game.places(change.state) if finished else (1,) * len(table.players)
    starters = [(seat, person) for seat, person in enumerate(table.starters, 1) if person]
    rows = []
    for seat, person in starters:
        left = person.id in table.player(seat).former
        # A leaver's seat may have done well under the computer, but it beats nobody who stayed.
        ahead = (s for s in range(1, len(places) + 1) if places[s - 1] < places[seat - 1])
        place = len(places) if left else 1 + sum(not table.player(s).former for s in ahead)
        points = game.scores(change.state)[seat - 1].total if finished and not left else None
        where = table.id, person.id, table.guild_id, game.name
        rows.append(ResultRow(*where, place, points, table.rated, person.name, change.now))
    for row in await _rate(transaction, rows) if table.rated else rows:
        if row.user_id != FORGOTTEN:
            await results.add(row)


async def _rate(transaction: Transaction, rows: Sequence[ResultRow]) -> list[ResultRow]:
    """Stores the new ratings, and returns the results with them."""
    results, newcomer, rated = transaction.results, _MODEL.rating(), []
    before = [
        await results.rating(row.guild_id, row.game, row.user_id)
        or RatingRow(row.user_id, row.name, newcomer.mu, newcomer.sigma)
        for row in rows
    ]
    teams = [[_MODEL.rating(old.mu, old.sigma)] for old in before]
    after = _MODEL.rate(teams, ranks=[float(row.place) for row in rows])
    for row, old, [rating] in zip(rows, before, after, strict=True):
        new = RatingRow(row.user_id, row.name, rating.mu, rating.sigma)
        rated.append(row._replace(rating_before=old.points, rating_after=new.points))
        if row.user_id != FORGOTTEN:
            await results.save_rating(row.guild_id, row.game, new)
    return rated


def _ranked(row: RatingRow, better: int) -> Rating:
    return Rating(better + 1, row.user_id, row.name, row.points)
