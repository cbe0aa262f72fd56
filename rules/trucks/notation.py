"""Reading a move as people type it."""

from collections.abc import Container

from rules.refusal import AmbiguousMove, UnreadableMove
from rules.text import folded
from rules.trucks import grid
from rules.trucks.legal import legal_moves
from rules.trucks.moves import (
    Build,
    Buy,
    Discard,
    Draw,
    Expand,
    Hire,
    Load,
    Move,
    MoveTile,
    MoveWorker,
    Put,
    Swap,
    Take,
)
from rules.trucks.park import DEPOT, JOBS
from rules.trucks.position import Position
from rules.trucks.tiles import AQUA, KIND, SORT, ZOO
from rules.trucks.zoo import BARN, PLANS

_TRUCK_EXAMPLES = ("draw", "load 2", "take 2")
_EXAMPLES = {
    ZOO: (
        "put zebra-m e1",
        "move zebra barn e1",
        "swap e1 e3",
        "buy 2 panda-f e2",
        "discard camel",
        "expand",
    ),
    AQUA: (
        "put orca-m k10",
        "hire cashier",
        "move orca depot k10",
        "buy 2 dolphin-f k10",
        "discard orca",
        "build m9 n9 n10",
    ),
}
_VERBS = {text.split()[0] for text in (*_TRUCK_EXAMPLES, *_EXAMPLES[ZOO], *_EXAMPLES[AQUA])}
_FILLERS = {"a", "an", "the", "tile", "truck", "on"}
"""What buttons and people add to the notation, as in "Draw a tile"."""
_PLACES = {BARN, DEPOT, *PLANS, *grid.COORDINATES}
_POSTS = {*JOBS, *grid.COORDINATES}
_NUMBERS = {str(number) for number in range(100)}


def read_move(position: Position, text: str) -> Move:
    # On a button, what follows a colon only describes the move.
    typed = folded(text).partition(":")[0].replace(",", " ").split()
    verb, *words = [word for word in typed if word not in _FILLERS] or [""]
    if verb not in _VERBS:
        verbs = dict.fromkeys(example.split()[0] for example in _examples(position))
        raise UnreadableMove("unknown-move", text=text.strip(), verbs=", ".join(verbs))
    try:
        move = _truck_move(position, verb, words) or _money_action(verb, words)
    except UnreadableMove as unknown:
        example = _example(position, verb)
        raise UnreadableMove(unknown.code, **unknown.values, example=example) from None
    if move is None:
        raise UnreadableMove("move-form", text=text.strip(), example=_example(position, verb))
    return move


def _examples(position: Position) -> list[str]:
    return [*_TRUCK_EXAMPLES, *(text for pile in position.piles for text in _EXAMPLES[pile.sort])]


def _example(position: Position, verb: str) -> str:
    """A move with that verb: if there is one, a legal move, or else one of this game."""
    legal = map(str, legal_moves(position))
    texts = (*legal, *_examples(position), *_EXAMPLES[ZOO], *_EXAMPLES[AQUA])
    return next(text for text in texts if text.startswith(verb))


def _truck_move(position: Position, verb: str, words: list[str]) -> Move | None:
    match verb, words:
        case "draw", []:
            if len(position.sorts_in_play) > 1:
                raise AmbiguousMove("which-pile")
            return Draw((position.sorts_in_play or [ZOO])[0])
        case "draw", ["zoo" | "aqua" as sort]:
            return Draw(ZOO if sort == ZOO else AQUA)
        case "load", [truck] if truck in _NUMBERS:
            return Load(int(truck))
        case "take", [truck] if truck in _NUMBERS:
            return Take(int(truck))
        case "put", [tile, place]:
            return Put(_tile(tile), _place(place))
        case "hire", [post]:
            return Hire(_post(post))
    return None


def _money_action(verb: str, words: list[str]) -> Move | None:
    match verb, words:
        case "move", ["worker" | "coworker", source, post]:
            return MoveWorker(_post(source), _post(post))
        case "move", [tile, source, place]:
            return MoveTile(_tile(tile), _place(source), _place(place))
        case "swap", [one, other] if BARN not in words:
            return Swap(*sorted((_enclosure(one), _enclosure(other))))
        case "swap", [enclosure, "barn", tile] | ["barn", tile, enclosure]:
            return Swap(_enclosure(enclosure), BARN, KIND[_tile(tile)])
        case "buy", [seller, tile, place] if seller in _NUMBERS:
            return Buy(int(seller), _tile(tile), _place(place))
        case "discard", [tile]:
            return Discard(_tile(tile))
        case "expand", [] | ["zoo"]:
            return Expand()
        case "build", [_, _, _] | [_, _, _, _]:
            spaces = (_known(word, grid.COORDINATES, "unknown-space") for word in words)
            return Build(grid.in_reading_order(spaces))
    return None


def _tile(word: str) -> str:
    return _known(word, SORT, "unknown-tile")


def _place(word: str) -> str:
    return _known(word, _PLACES, "unknown-place")


def _enclosure(word: str) -> str:
    return _known(word, PLANS, "unknown-enclosure")


def _post(word: str) -> str:
    return _known(word, _POSTS, "unknown-post")


def _known(word: str, words: Container[str], code: str) -> str:
    if word not in words:
        raise UnreadableMove(code, word=word)
    return word
