"""A game's position and scores, told at a terminal."""

import re
import textwrap
from collections.abc import Iterable
from typing import Any

from cli.terminal import say
from render import Picture, Scene, presenter_for
from render.terms import game_title, points
from render.words import number
from rules import Seat

_WIDTH = 80
_SENTENCE_END = re.compile(r"(?<=\.) ")


def describe(file: str, scene: Scene[Any, Any], state: Any, moves: int) -> None:
    game, words = scene.game, scene.words
    title, players = game_title(words, game), len(scene.names)
    say(words("replay-heading", file=file, game=title, players=players, moves=moves))
    _describe_position(scene)
    if mover := game.to_move(state):
        say(words("replay-to-move", turn=game.turn(state), name=scene.name(mover)))
    else:
        winners = [scene.name(seat) for seat in game.winners(state)]
        say(words("replay-won", count=len(winners), names=words.series(winners)))
    for name, score in zip(scene.names, game.scores(state), strict=True):
        total = points(words, score.total)
        parts = words.commas(
            words("replay-score-part", part=words(f"score-{part}"), points=number(value))
            for part, value in score.parts
        )
        _say_indented([words("replay-score", name=name, points=total, parts=parts)])


def close_ups(scene: Scene[Any, Any]) -> dict[Seat, Picture]:
    """Each seat's first board."""
    pictures: dict[Seat, Picture] = {}
    for board in presenter_for(scene.game).boards(scene):
        if board.seat:
            pictures.setdefault(board.seat, board.picture)
    return pictures


def _describe_position(scene: Scene[Any, Any]) -> None:
    """The pictures' alt texts, a sentence a line: first what is nobody's own, then each seat's."""
    shared = _SENTENCE_END.split(presenter_for(scene.game).overview(scene).alt)
    seats = [_SENTENCE_END.split(picture.alt) for picture in close_ups(scene).values()]
    told_later = {"…"}.union(*seats)
    _say_indented(sentence for sentence in shared if sentence not in told_later)
    for first, *rest in seats:
        say("")
        _say_indented([first], "")
        _say_indented(rest)
    say("")


def _say_indented(sentences: Iterable[str], indent: str = "  ") -> None:
    for sentence in sentences:
        for line in textwrap.wrap(
            sentence,
            _WIDTH,
            initial_indent=indent,
            subsequent_indent=indent + "  ",
            break_on_hyphens=False,
        ):
            say(line)
