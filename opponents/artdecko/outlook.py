"""What cards, ratings and deals are likely to be worth to the mover, in points at the end."""

import math
from functools import lru_cache

from msgspec.structs import replace

from rules.artdecko import cards
from rules.artdecko.bonuses import award, measure, scored_halls
from rules.artdecko.cards import GOLD, GOLD_VALUE, MARKETS, STYLES, Card, Market, Pile, without
from rules.artdecko.edition import Bonus, Steps
from rules.artdecko.moves import Deal, Exhibit
from rules.artdecko.position import Hall, Hanging, Position, View

USUAL_ROUNDS = 12
USUAL_RISE = 4.5
"""Of a rating in a round. This and `USUAL_ROUNDS` hold until the game shows its own pace."""
COIN = 0.5
"""The points that one more coin in a hand brings."""
ABILITY = 0.5
"""What it is worth to have an ability still to use, with a whole game ahead."""


class Outlook:
    def __init__(self, view: View) -> None:
        assert view.cards is not None
        assert view.seat is not None
        self.position = position = view.position
        self.seat = view.seat
        self.owned = view.cards.owned
        self.rounds = rounds_left(view)
        self._rivals = {seat: _guess(view, seat) for seat in position.seats if seat != view.seat}
        self._final = {
            market: rating + self.rounds * (rating + 4 * USUAL_RISE) / (position.round + 4)
            for market, rating in zip(MARKETS, position.ratings, strict=True)
        }
        self._future_pay = {
            style: position.edition.pays(round((position.rating(style) + self._final[style]) / 2))
            for style in STYLES
        }
        self._usual_pay = sum(map(self._pay, self.owned)) / max(1, len(self.owned))
        # A new card misses about a round, and the deck grows by about a card in each.
        self._draws = max(0, self.rounds - 1) * cards.HAND / (len(self.owned) + self.rounds / 2)
        self._measures = [
            tuple(measure(position, hall, seat, own) for seat, own in self._rivals.items())
            for hall in position.halls
        ]
        self._bonuses_now = self._bonuses(position, self.owned)
        self._gains: dict[Card, float] = {}

    def deal(self, deal: Deal) -> float:
        rise = self.rise(*self.position.rise(deal))
        if isinstance(deal, Exhibit):
            return self._exhibit(deal) + rise
        if deal.card not in self._gains:
            bonuses = self._bonuses(self.position, (*self.owned, deal.card)) - self._bonuses_now
            self._gains[deal.card] = self._card(deal.card) + bonuses
        return self._gains[deal.card] + rise

    def loss(self, card: Card) -> float:
        """What it costs to part with a card for good."""
        bonuses = self._bonuses(self.position, without(self.owned, [card]))
        return self._card(card) + self._bonuses_now - bonuses

    def rise(self, market: Market, change: int) -> float:
        """What moving a rating gains over the average rival."""
        change = self.position.rating_after(market, change) - self.position.rating(market)
        final = self._final[market]
        gain = self._points(market, final + change) - self._points(market, final)
        if market != GOLD:
            steps = self.position.edition.pay_steps
            gain += COIN * self._draws * change * (len(steps) - 1) / cards.TOP_RATING
        theirs = sum(_holding(owned, market) for owned in self._rivals.values())
        return gain * (_holding(self.owned, market) - theirs / len(self._rivals))

    def _card(self, card: Card) -> float:
        market = cards.market_of(card)
        points = GOLD_VALUE.get(card, 1) * self._points(market, self._final[market])
        ability = ABILITY * self.rounds / USUAL_ROUNDS if card in cards.ABILITIES else 0
        return points + ability + COIN * self._draws * (self._pay(card) - self._usual_pay)

    def _pay(self, card: Card) -> int:
        return GOLD_VALUE.get(card) or self._future_pay[card]

    def _points(self, market: Market, rating: float) -> float:
        """For one painting, or one gold, at this final rating."""
        edition = self.position.edition
        if market == GOLD:
            steps, points = edition.gold_steps, tuple(1 / one for one in edition.gold_ratios)
        else:
            steps, points = edition.score_steps, tuple(range(1, len(edition.score_steps) + 1))
        # The further off the end, the less sure the final rating.
        return _blurred(steps, points, round(rating), min(8, round(2 * self.rounds)))

    def _exhibit(self, deal: Exhibit) -> float:
        hall = self.position.hall(deal.hall)
        hanging = Hanging(self.seat, deal.style, deal.style, hall.next_points)
        fuller = replace(hall, hung=(*hall.hung, hanging))
        halls = tuple(fuller if other is hall else other for other in self.position.halls)
        after = self._bonuses(
            replace(self.position, halls=halls), without(self.owned, [deal.style])
        )
        return hall.next_points - self._card(deal.style) + after - self._bonuses_now

    def _bonuses(self, position: Position, owned: Pile) -> float:
        """The lead over the average rival that the bonus tiles promise."""
        scored, rounds = scored_halls(position), round(self.rounds)
        return sum(
            self._likelihood(hall, scored)
            * _lead(hall.bonus, (measure(position, hall, self.seat, owned), *theirs), rounds)
            for hall, theirs in zip(position.halls, self._measures, strict=True)
        )

    def _likelihood(self, hall: Hall, scored: tuple[Hall, ...]) -> float:
        if self.position.all_bonuses or not self.rounds:
            return float(hall in scored)
        return math.pow(0.75 if self.rounds > 3 else 0.5, len(hall.spaces) - len(hall.hung))


def rounds_left(view: View) -> float:
    """How many more turns the mover can expect after this one."""
    position = view.position
    if position.ending:
        return 0
    done = max(one.reached / one.goal for one in view.endings if one.ending != "idle")
    played = (position.turn - 1) / len(position.players)
    pace = (done + 3 / USUAL_ROUNDS) / (played + 3)
    # The round in which the end is set off is finished, which adds half a round on average.
    return max(0.3, min(USUAL_ROUNDS, played + (1 - done) / pace + 0.5 - position.round))


def _guess(view: View, seat: int) -> Pile:
    """A rival's cards, taking their unknown paintings to be of the styles they show least."""
    known = view.position.player(seat).known
    return (*known, *sorted(STYLES, key=known.count)[: view.unknown(seat)])


def _holding(owned: Pile, market: Market) -> int:
    if market == GOLD:
        return sum(GOLD_VALUE.get(card, 0) for card in owned)
    return owned.count(market)


@lru_cache(maxsize=1 << 14)
def _blurred(steps: Steps, points: tuple[float, ...], rating: int, blur: int) -> float:
    """The points for a painting, or for one gold, averaged over the ratings nearby."""
    nearby = range(rating - blur, rating + blur + 1)
    reached = [sum(step <= max(0, one) for step in steps) for one in nearby]
    return sum(points[step - 1] for step in reached) / len(nearby)


@lru_cache(maxsize=1 << 14)
def _lead(bonus: Bonus, measures: tuple[int, ...], rounds: int) -> float:
    """What a tile should pay the first of these measures, less the average of the others."""

    def expected(index: int) -> float:
        # Whoever is a little behind may yet catch up, and the other way round.
        others = measures[:index] + measures[index + 1 :]
        shifts = range(-((rounds + 1) // 2), (rounds + 1) // 2 + 1)
        own = measures[index]
        return sum(award(bonus, max(0, own + shift), others) for shift in shifts) / len(shifts)

    own, *theirs = map(expected, range(len(measures)))
    return own - sum(theirs) / len(theirs)
