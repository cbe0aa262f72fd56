"""Seeing the end coming. Nothing hidden has a say in it, so any state that fits a view will do."""

from rules.artdecko import cards
from rules.artdecko.moves import Acquire, End, Exhibit, Move, Pay, Use
from rules.artdecko.play import advance
from rules.artdecko.position import Ending, Position, State, View


def could_end(view: View, *moves: Move) -> bool:
    """False only if `ending_ahead` would find nothing, which this tells without playing a move."""
    position = view.position
    if position.ending or position.round - position.last_deal >= position.edition.idle_rounds:
        return True
    ratings, exhibits, sales = dict(zip(cards.MARKETS, position.ratings, strict=True)), 0, 0
    for move in (position.due, *moves):
        if isinstance(move, Acquire | Exhibit):
            market, rise = position.rise(move)
            ratings[market] += rise
            exhibits += isinstance(move, Exhibit)
            sales += isinstance(move, Acquire)
        elif isinstance(move, Use) and move.target:
            ratings[move.target] += position.edition.ability(move.card).amount
    return (
        max(ratings.values()) >= cards.TOP_RATING
        or (exhibits > 0 and position.hung + exhibits >= cards.FULL_MUSEUM)
        or view.paintings_left <= _gaps(position) + sales
    )


def ending_ahead(state: State, *moves: Move) -> Ending | None:
    """What has set off the end after these moves, or will once the deal is paid and the turn ends.

    The galleries are refilled, and idle rounds counted, only at the turn's end.
    """
    turn = state.position.turn
    for move in moves:
        state, _ = advance(state, move)
    position = state.position
    if position.ending or position.mover is None or position.turn != turn:
        return position.ending
    if position.due:
        return ending_ahead(state, Pay())  # Which cards pay makes no difference.
    ending = ending_ahead(state, End())
    return None if ending == "idle" and position.actions else ending


def _gaps(position: Position) -> int:
    """How many paintings a refill of the galleries would take."""
    places = position.edition.gallery_size(len(position.players)) * len(position.galleries)
    return places - sum([len(gallery.paintings) for gallery in position.galleries])
