"""Scoring: in full, or as far as somebody's knowledge of the cards makes it certain."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from rules.artdecko.bonuses import award, measure, scored_halls
from rules.artdecko.cards import GOLD, GOLD_VALUE, STYLES, Pile
from rules.artdecko.position import Hall, Position, View
from rules.game import Score, Seat


class Collection(NamedTuple):
    """What somebody knows of all that one player owns."""

    known: Pile
    unknown: int = 0
    """How many starting paintings there are besides."""


class Award(NamedTuple):
    """What a hall's tile is certain to pay a player if the game ends now."""

    hall: Hall
    measure: int
    points: int
    exact: bool
    """Unknown paintings could not raise the points."""


def collections(view: View, *, public: bool = False) -> tuple[Collection, ...]:
    """By seat, as the viewer knows them, or as everyone does."""
    return tuple(
        Collection(view.cards.owned)
        if view.cards and seat == view.seat and not public
        else Collection(view.position.player(seat).known, view.unknown(seat))
        for seat in view.position.seats
    )


def scores(position: Position, owned: Sequence[Pile]) -> tuple[Score, ...]:
    """`owned` is all the cards of each seat."""
    return sure_scores(position, [Collection(own) for own in owned])


def sure_scores(position: Position, owned: Sequence[Collection]) -> tuple[Score, ...]:
    """What each seat would have at least if the game ended now, whatever the unknown cards are."""
    edition, found = position.edition, []
    each = {style: edition.scores(position.rating(style)) for style in STYLES}
    least, ratio = min(each.values()), edition.ratio(position.rating(GOLD))
    for seat, (known, unknown), given in zip(
        position.seats, owned, awards(position, owned), strict=True
    ):
        parts = (
            ("exhibits", sum(one.points for one in position.exhibits(seat))),
            ("paintings", sum(each.get(card, 0) for card in known) + unknown * least),
            ("gold", gold_in(known) // ratio),
            ("bonuses", sum(one.points for one in given)),
        )
        may_be_more = bool(unknown) and least < max(each.values())
        found.append(Score(parts, partial=may_be_more or not all(one.exact for one in given)))
    return tuple(found)


def awards(position: Position, owned: Sequence[Collection]) -> list[list[Award]]:
    """By seat, for each tile that counts."""
    found: list[list[Award]] = [[] for _ in owned]
    for hall in scored_halls(position):
        spans = [_span(position, hall, seat, own) for seat, own in enumerate(owned, 1)]
        for index, (low, high) in enumerate(spans):
            rivals = spans[:index] + spans[index + 1 :]
            # A place depends only on who is ahead, which each rival's extremes decide.
            fields = product(*map(set, rivals))
            points = {award(hall.bonus, n, field) for field in fields for n in range(low, high + 1)}
            found[index].append(Award(hall, low, min(points), len(points) == 1))
    return found


def gold_in(cards: Pile) -> int:
    return sum(GOLD_VALUE.get(card, 0) for card in cards)


def _span(position: Position, hall: Hall, seat: Seat, own: Collection) -> tuple[int, int]:
    """The least and the most that a player may have of what a tile counts."""
    if not own.unknown:
        return (exact := measure(position, hall, seat, own.known)), exact
    # The extremes come from piling the unknown paintings on one style, or spreading them evenly.
    spread = own.known
    for _ in range(own.unknown):
        spread += (min(STYLES, key=spread.count),)
    piles = (spread, *(own.known + (style,) * own.unknown for style in STYLES))
    measures = [measure(position, hall, seat, pile) for pile in piles]
    return min(measures), max(measures)
