"""Seeing the end coming. Nothing hidden has a say in it, so any state that fits a view will do."""

from rules.artdecko.moves import End, Move, Pay
from rules.artdecko.play import advance
from rules.artdecko.position import Ending, State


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
