"""The bonus tiles: which count, what each measures, and what it pays."""

from collections.abc import Sequence

from msgspec import Struct

from rules.artdecko import cards
from rules.artdecko.cards import GOLD_VALUE, STYLES, Pile
from rules.artdecko.edition import Bonus
from rules.artdecko.position import Hall, Position, View
from rules.game import Seat

_BY_STYLE = {*(f"most-{style}" for style in STYLES), "style-sets", "largest-style"}
"""The tiles whose measure depends on starting paintings, which are private."""


class Standing(Struct, frozen=True):
    """How a hall's tile stands for a viewer. Both tuples go by seat, with None where hidden."""

    scored: bool
    """Whether the tile would count if the game ended now."""
    measures: tuple[int | None, ...]
    points: tuple[int | None, ...]
    """What the tile pays if it counts."""


def scored_halls(position: Position) -> tuple[Hall, ...]:
    """The halls whose tiles would count if the game ended now."""
    if position.all_bonuses:
        return position.halls
    if full := tuple(hall for hall in position.halls if hall.full):
        return full
    most = max(len(hall.hung) for hall in position.halls)
    return tuple(hall for hall in position.halls if hall.hung and len(hall.hung) == most)


def measure(position: Position, hall: Hall, seat: Seat, owned: Pile) -> int:
    """How many a player has of whatever this hall's tile counts."""
    match hall.bonus.name:
        case "most-gold":
            return sum(GOLD_VALUE.get(card, 0) for card in owned)
        case "most-paintings":
            return sum(card not in GOLD_VALUE for card in owned)
        case "fewest-cards":
            return len(owned)
        case "most-bank-cards":
            return sum(GOLD_VALUE.get(card, 0) >= GOLD_VALUE[cards.GOLD3] for card in owned)
        case "most-exhibits" | "fewest-exhibits":
            return len(position.exhibits(seat))
        case "most-halls":
            return sum(any(one.seat == seat for one in other.hung) for other in position.halls)
        case "most-here":
            return sum(one.seat == seat for one in hall.hung)
        case "style-sets":
            return min(map(owned.count, STYLES))
        case "styles-exhibited":
            return len({one.style for one in position.exhibits(seat)})
        case "largest-style":
            return max(map(owned.count, STYLES))
        case most_of_a_style:
            return owned.count(most_of_a_style.removeprefix("most-"))


def award(bonus: Bonus, own: int, measures: Sequence[int]) -> int:
    """What a tile pays for the measure `own`. `measures` are the rivals', with or without it."""
    if not bonus.ranked:
        return own * bonus.points[0]
    if bonus.name.startswith("fewest-"):
        ahead = sum(other < own for other in measures)
    elif own:
        ahead = sum(other > own for other in measures)
    else:
        return 0
    return bonus.points[ahead] if ahead < len(bonus.points) else 0


def standing(view: View, hall: Hall) -> Standing:
    position, bonus = view.position, hall.bonus
    measures = tuple(_seen_measure(view, hall, seat) for seat in position.seats)
    seen = [one for one in measures if one is not None]
    undecided = bonus.ranked and None in measures
    points = tuple(
        None if own is None or undecided else award(bonus, own, seen) for own in measures
    )
    return Standing(hall in scored_halls(position), measures, points)


def _seen_measure(view: View, hall: Hall, seat: Seat) -> int | None:
    position = view.position
    if view.cards and seat == view.seat:
        return measure(position, hall, seat, view.cards.owned)
    if hall.bonus.name in _BY_STYLE and view.unknown(seat):
        return None
    # The unknown cards are all paintings, and to this tile any style is as good as another.
    owned = position.player(seat).known + STYLES[:1] * view.unknown(seat)
    return measure(position, hall, seat, owned)
