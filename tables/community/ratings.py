"""Results and ratings, by server and game, with openskill's Plackett-Luce model."""

from openskill.models import PlackettLuce

from db import Queries, RatingRow, ResultRow
from rules import GAMES
from tables.plain import FORGOTTEN, Rating, Status, Tally
from tables.storage.stored import Stored

_MODEL = PlackettLuce()
_FIRST_RATING, _SCALE = 1000, 40


class Ratings:
    def __init__(self, read: Queries) -> None:
        self._read = read

    async def ladder(self, guild_id: int, game: str) -> list[Rating]:
        """Best first. People with the same rating share a rank."""
        rows = await self._read.results.ratings(guild_id, game)
        ladder: list[Rating] = []
        for rank, row in enumerate(sorted(rows, key=shown_rating, reverse=True), 1):
            tied = ladder and ladder[-1].points == shown_rating(row)
            ladder.append(
                Rating(ladder[-1].rank if tied else rank, row.user_id, row.name, shown_rating(row))
            )
        return ladder

    async def tallies(self, guild_id: int, user_id: int) -> list[Tally]:
        found = []
        rows = {row.game: row for row in await self._read.results.tallies(guild_id, user_id)}
        for row in filter(None, map(rows.get, GAMES)):
            ladder = await self.ladder(guild_id, row.game)
            own = next((rating for rating in ladder if rating.user_id == user_id), None)
            found.append(Tally(row.game, row.games, row.wins, row.rated_games, row.best, own))
        return found


async def count_game(queries: Queries, stored: Stored) -> None:
    """For the transaction that ends a game, so that it counts exactly once.

    It counts for those who began it. Whoever left their seat ranks last, even if they came back.
    A game that is called off counts only if it is rated and somebody has left: resigning must not
    be a way round a loss. Those who stayed then share first place. Someone who has had their
    data deleted is rated against as a newcomer, and nothing is stored for them.
    """
    table, game = stored.table, stored.table.game
    finished = table.status is Status.FINISHED
    if not finished and not (table.rated and any(player.former for player in table.players)):
        return
    places = game.places(stored.state) if finished else (1,) * len(table.players)
    starters = [(seat, person) for seat, person in enumerate(table.starters, 1) if person]
    ranks = []
    for seat, person in starters:
        left = person.id in table.player(seat).former
        # A leaver's seat may have done well under the computer, but it beats nobody who stayed.
        ahead = (s for s in range(1, len(places) + 1) if places[s - 1] < places[seat - 1])
        place = len(places) if left else 1 + sum(not table.player(s).former for s in ahead)
        points = game.scores(stored.state)[seat - 1].total if finished and not left else None
        ranks.append(place)
        result = ResultRow(
            table.id, person.id, table.guild_id, game.name, place, points, table.rated
        )
        if person.id != FORGOTTEN:
            await queries.results.add(result)
    if not table.rated:
        return
    known = {row.user_id: row for row in await queries.results.ratings(table.guild_id, game.name)}
    before = [known.get(person.id) for _, person in starters]
    teams = [[_MODEL.rating(row.mu, row.sigma) if row else _MODEL.rating()] for row in before]
    after = _MODEL.rate(teams, ranks=[float(rank) for rank in ranks])
    for (_, person), [rating] in zip(starters, after, strict=True):
        if person.id != FORGOTTEN:
            row = RatingRow(person.id, person.name, rating.mu, rating.sigma)
            await queries.results.save_rating(table.guild_id, game.name, row)


def shown_rating(row: RatingRow) -> int:
    """The cautious estimate, mu − 3 sigma, on a scale that starts at 1,000."""
    return round(_FIRST_RATING + _SCALE * _MODEL.rating(row.mu, row.sigma).ordinal())
