"""Results and ratings, by server and game, with openskill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from clubs.plain import GameStats, Rating
from db import Queries, RatingRow, ResultRow, Transaction
from rules import GAMES
from tables.core.change import Change
from tables.events import TableClosed
from tables.plain import FORGOTTEN, Status

_MODEL = PlackettLuce()
_TOP = 10


class Ratings:
    """People with the same rating share a rank."""

    def __init__(self, read: Queries) -> None:
        self._results = read.results

    async def leaderboard(self, guild_id: int, game: str, user_id: int) -> list[Rating]:
        """The best, and this person wherever they stand."""
        rows = await self._results.ratings(guild_id, game, most=_TOP)
        best = [_ranked(row, sum(other.points > row.points for other in rows)) for row in rows]
        own = await self._rating(guild_id, game, user_id)
        return [*best, own] if own and own not in best else best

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
    ranks = []
    for seat, person in starters:
        left = person.id in table.player(seat).former
        # A leaver's seat may have done well under the computer, but it beats nobody who stayed.
        ahead = (s for s in range(1, len(places) + 1) if places[s - 1] < places[seat - 1])
        place = len(places) if left else 1 + sum(not table.player(s).former for s in ahead)
        points = game.scores(change.state)[seat - 1].total if finished and not left else None
        ranks.append(place)
        result = ResultRow(
            table.id, person.id, table.guild_id, game.name, place, points, table.rated
        )
        if person.id != FORGOTTEN:
            await results.add(result)
    if not table.rated:
        return
    before = [await results.rating(table.guild_id, game.name, p.id) for _, p in starters]
    teams = [[_MODEL.rating(row.mu, row.sigma) if row else _MODEL.rating()] for row in before]
    after = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    for (_, person), [rating] in zip(starters, after, strict=True):
        if person.id != FORGOTTEN:
            row = RatingRow(person.id, person.name, rating.mu, rating.sigma)
            await results.save_rating(table.guild_id, game.name, row)


def _ranked(row: RatingRow, better: int) -> Rating:
    return Rating(better + 1, row.user_id, row.name, row.points)
