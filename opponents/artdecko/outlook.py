"""What cards, ratings and deals are likely to be worth to the mover, in points at the end."""

from bisect import bisect_right
from functools import lru_cache
from math import sqrt

from opponents.artdecko.forecast import final_ratings
from opponents.artdecko.tiles import Tiles
from rules.artdecko import cards
from rules.artdecko.cards import GOLD, GOLD_VALUE, MARKETS, STYLES, Card, Market, Pile, without
from rules.artdecko.edition import Steps
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import View

LONG_GAME = 12
"""In rounds."""
COIN = 0.5
"""The points that one more coin in a hand brings."""
ABILITY = 0.5
"""What it is worth to have the choice between paying and using, with a long game ahead."""
ACTION = 3.0
FAVOUR = 3.0
"""The points that one more action brings, and an invitation of one's choice."""


class Outlook:
    tile_weight = 1.0

    def __init__(self, view: View, rounds: float) -> None:
        """`rounds` is how many more turns the mover expects after this one."""
        assert view.cards is not None
        assert view.seat is not None
        self.position = position = view.position
        self.owned = view.cards.owned
        self.rounds = rounds
        rivals = {seat: _guess(view, seat) for seat in position.seats if seat != view.seat}
        theirs = cards.pile(*rivals.values())
        self._ahead = {
            market: _holding(self.owned, market) - _holding(theirs, market) / len(rivals)
            for market in MARKETS
        }
        self._final = self.forecast(view)
        self._pay = {
            style: position.edition.pays(round((position.rating(style) + self._final[style]) / 2))
            for style in STYLES
        } | dict(GOLD_VALUE)
        self._usual_pay = sum([self._pay[card] for card in self.owned]) / max(1, len(self.owned))
        # A new card misses about a round, and the deck grows by about a card in each.
        self._draws = max(0, self.rounds - 1) * cards.HAND / (len(self.owned) + self.rounds / 2)
        self._tiles = Tiles(position, view.seat, self.owned, rivals, self.rounds)
        # The further off the end, the less sure the final rating.
        blur, edition = min(8, round(2 * self.rounds)), position.edition
        self._gold_points = _blurred(edition.gold_steps, edition.gold_ratios, blur)
        self._painting_points = _blurred(edition.score_steps, None, blur)
        self._gains: dict[Card, float] = {}
        self._worths: dict[Card, float] = {}

    def forecast(self, view: View) -> dict[Market, float]:
        return final_ratings(view, self.rounds)

    def deal(self, deal: Deal) -> float:
        rise = self.rise(*self.position.rise(deal))
        if isinstance(deal, Exhibit):
            hall = self.position.hall(deal.hall)
            tiles = self.tile_weight * self._tiles.exhibiting(hall, deal.style)
            return hall.next_points - self._worth(deal.style) + tiles + rise
        if deal.card not in self._gains:
            tiles = self.tile_weight * self._tiles.owning((*self.owned, deal.card))
            self._gains[deal.card] = self._worth(deal.card) + tiles
        return self._gains[deal.card] + rise

    def loss(self, card: Card) -> float:
        """What it costs to part with a card for good."""
        return self._worth(card) - self.tile_weight * self._tiles.owning(
            without(self.owned, [card])
        )

    def rise(self, market: Market, change: int) -> float:
        """What moving a rating gains over the average rival."""
        change = self.position.rating_after(market, change) - self.position.rating(market)
        final = self._final[market]
        gain = self._points(market, final + change) - self._points(market, final)
        if market != GOLD:
            steps = self.position.edition.pay_steps
            gain += COIN * self._draws * change * (len(steps) - 1) / cards.TOP_RATING
        return gain * self._ahead[market]

    def aimed(self, card: Card) -> tuple[float, Market]:
        """The most that an ability can gain by moving a rating, and which one it should move."""
        amount = self.position.edition.ability(card).amount
        change = -amount if card == cards.CRITIC else amount
        return max([(self.rise(market, change), market) for market in cards.TARGETS[card]])

    def _worth(self, card: Card) -> float:
        if card not in self._worths:
            self._worths[card] = self._card(card)
        return self._worths[card]

    def _card(self, card: Card) -> float:
        market = cards.market_of(card)
        points = GOLD_VALUE.get(card, 1) * self._points(market, self._final[market])
        kept = points + COIN * self._draws * (self._pay[card] - self._usual_pay)
        if card not in cards.ABILITIES:
            return kept
        used, drawn = self._use(card) - COIN * self._usual_pay, min(1, self._draws)
        return kept + drawn * max(0, used - kept) + ABILITY * self.rounds / LONG_GAME

    def _use(self, card: Card) -> float:
        """What an ability should bring when its card next comes round."""
        amount = self.position.edition.ability(card).amount
        match card:
            case cards.TIP | cards.RESEARCH:
                return COIN * self._usual_pay * amount
            case cards.PATRON:
                return COIN * amount
            case cards.ERRAND:
                return ACTION * sqrt(amount)
            case cards.FAVOUR:
                return FAVOUR
        # Less than it would bring now, so that waiting does not always seem better.
        return 0.8 * self.aimed(card)[0]

    def _points(self, market: Market, rating: float) -> float:
        """For one painting, or one gold, at this final rating."""
        points = self._gold_points if market == GOLD else self._painting_points
        return points[max(0, min(len(points) - 1, round(rating)))]


class StillOutlook(Outlook):
    """Expects every rating to end where it is, except for what its own move adds."""

    def forecast(self, view: View) -> dict[Market, float]:
        return dict(zip(MARKETS, view.position.ratings, strict=True))


def _guess(view: View, seat: int) -> Pile:
    """A rival's cards, taking their unknown paintings to be of the styles they show least."""
    known = view.position.player(seat).known
    return (*known, *sorted(STYLES, key=known.count)[: view.unknown(seat)])


def _holding(owned: Pile, market: Market) -> int:
    if market == GOLD:
        return sum([GOLD_VALUE.get(card, 0) for card in owned])
    return owned.count(market)


@lru_cache(maxsize=256)
def _blurred(steps: Steps, ratios: tuple[int, ...] | None, blur: int) -> tuple[float, ...]:
    """By rating: the points for a painting, or with `ratios` for one gold, averaged nearby."""
    ratings = range(-blur, cards.TOP_RATING + 2 * blur + 1)
    reached = [bisect_right(steps, max(0, rating)) for rating in ratings]
    points = [1 / ratios[step - 1] if ratios else step for step in reached]
    width = 2 * blur + 1
    return tuple([sum(points[low : low + width]) / width for low in range(len(points) - 2 * blur)])
