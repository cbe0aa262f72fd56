"""Scoring."""

from collections.abc import Sequence

from rules.artdecko.bonuses import award, measure, scored_halls
from rules.artdecko.cards import GOLD, GOLD_VALUE, Pile
from rules.artdecko.position import Position, View
from rules.game import Score, Seat


def scores(position: Position, owned: Sequence[Pile]) -> tuple[Score, ...]:
    """`owned` is all the cards of each seat."""
    bonuses = [0] * len(owned)
    for hall in scored_halls(position):
        measures = [measure(position, hall, seat, own) for seat, own in enumerate(owned, 1)]
        for index, own in enumerate(measures):
            bonuses[index] += award(hall.bonus, own, measures)
    return tuple(
        Score(_parts(position, seat, own, bonuses[seat - 1])) for seat, own in enumerate(owned, 1)
    )


def seen_scores(view: View) -> tuple[Score, ...]:
    """The viewer's running total without the ranked tiles, and the others' exhibit points."""
    position = view.position
    if position.mover is None:
        return scores(position, [player.known for player in position.players])
    return tuple(
        _running_total(position, seat, view.cards.owned)
        if view.cards and seat == view.seat
        else Score((("exhibits", exhibit_points(position, seat)),), partial=True)
        for seat in position.seats
    )


def exhibit_points(position: Position, seat: Seat) -> int:
    return sum(one.points for one in position.exhibits(seat))


def _running_total(position: Position, seat: Seat, owned: Pile) -> Score:
    counted = sum(
        award(hall.bonus, measure(position, hall, seat, owned), ())
        for hall in scored_halls(position)
        if not hall.bonus.ranked
    )
    return Score(_parts(position, seat, owned, counted), partial=True)


def _parts(
    position: Position, seat: Seat, owned: Pile, bonuses: int
) -> tuple[tuple[str, int], ...]:
    edition = position.edition
    paintings = [card for card in owned if card not in GOLD_VALUE]
    gold = sum(GOLD_VALUE.get(card, 0) for card in owned)
    return (
        ("exhibits", exhibit_points(position, seat)),
        ("paintings", sum(edition.scores(position.rating(style)) for style in paintings)),
        ("gold", gold // edition.ratio(position.rating(GOLD))),
        ("bonuses", bonuses),
    )
