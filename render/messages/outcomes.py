"""How a game ended, and what that has meant for its people."""

from collections.abc import Sequence

from render.messages import actions
from render.messages.message import Button
from render.messages.parts import AnyScene
from render.messages.text import bold, clipped, escaped
from render.terms import game_title, points
from render.words import Words, number, signed
from rules import Seat
from tables.plain import Aftermath, HeadToHead, Status, Table

_LONGEST_NAME = 16
"""Five people make ten pairs, which must leave room for the rest of a post."""
_ALL_PAIRS = 3
"""Of more pairs than this, those that have met only in this game are left out."""


def winner_line(scene: AnyScene) -> str:
    words, game = scene.words, scene.game
    totals, winners = [s.total for s in scene.scores], game.winners(scene.guess)
    best = totals[winners[0] - 1]
    return "🏆 " + words(
        "post-won" if totals.count(best) == len(winners) else "post-won-tie-break",
        names=words.series(bold(scene.name(seat)) for seat in winners),
        count=len(winners),
        game=game_title(words, game),
        points=points(words, best),
    )


def ending_line(scene: AnyScene, table: Table) -> str:
    if table.status is Status.FINISHED:
        return winner_line(scene)
    return scene.words("post-ended", game=game_title(scene.words, scene.game))


def ranked(scene: AnyScene) -> list[Seat]:
    places = scene.game.places(scene.guess)
    return sorted(scene.seats, key=lambda seat: places[seat - 1])


def scoreline(scene: AnyScene) -> str:
    """Plain text, such as "Ann 31 · Bob 24"."""
    scores = scene.scores
    return " · ".join(
        f"{_short(scene.name(seat))} {number(scores[seat - 1].total)}" for seat in ranked(scene)
    )


def outcome_lines(words: Words, outcome: Aftermath | None) -> list[str]:
    if outcome is None:
        return []
    changes = (
        words(
            "outcome-rating",
            name=escaped(_short(change.name)),
            rating=change.after,
            change=signed(change.after - change.before) if change.after != change.before else "±0",
        )
        for change in outcome.ratings
    )
    scores = [s for s in outcome.scores if s.games > 1 or len(outcome.scores) <= _ALL_PAIRS]
    told = {
        "outcome-ratings": " · ".join(changes),
        "outcome-scores": " · ".join(head_to_head(words, score) for score in scores),
    }
    return [words(key, list=text) for key, text in told.items() if text]


def head_to_head(words: Words, score: HeadToHead) -> str:
    return words(
        "outcome-score",
        name=escaped(_short(score.name)),
        rival=escaped(_short(score.rival)),
        ahead=score.ahead,
        behind=score.behind,
        level=score.level,
    )


def looking_back(words: Words, table: Table) -> Sequence[Button]:
    """For a finished game. Each answers in a message of its own."""
    return [
        Button(words("button-replay"), actions.ShowReplay(table.id, 0, actions.APART), "⏪"),
        Button(words("button-review"), actions.ShowReview(table.id), "📈"),
        Button(words("button-export"), actions.ExportRecord(table.id), "💾"),
        Button(words("button-rematch"), actions.AskRematch(table.id), "🔄"),
    ]


def _short(name: str) -> str:
    return clipped(name, _LONGEST_NAME)
