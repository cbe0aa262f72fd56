"""A game's public scores, turn by turn. Like a timeline, it is worked out in a process apart."""

from collections.abc import Sequence
from typing import Any

from rules import AnyGame, Refusal, Setup
from tables.plain import Course


def course_of(game: AnyGame, setup: Setup, truth: Any, log: Sequence[str]) -> Course | None:
    """None unless the log leads to the stored state. Only the spectators' views are scored."""
    try:
        state = game.start(setup)
        scores, round_ends = [game.seen_scores(game.view(state, None))], list[int]()
        for text in log:
            if state == truth:  # the log was read later, and may go further
                break
            before, (state, _) = state, game.play(state, game.read_move(state, text))
            if game.turn(state) != game.turn(before):
                scores.append(game.seen_scores(game.view(state, None)))
            if game.round(state) != game.round(before):
                round_ends.append(len(scores) - 1)
    except Refusal:
        return None
    return Course(tuple(scores), tuple(round_ends)) if state == truth else None
