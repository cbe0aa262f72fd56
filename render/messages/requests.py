"""What a click or a typed move asks of the mover's turn. None means that it is not on offer."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from typing import Any

from render.menu import LIST_LENGTH, Choice, Menu
from render.messages.message import OPTION_LENGTH
from render.messages.parts import AnyScene, panel_scene, scene_of
from render.reading import aloud
from render.shelf import presenter_for
from render.words import Words
from rules import Refusal
from tables.plain import Back, ByHand, Confirm, Open, Panel, Play, Request, Sight

# Like the notation, these three are the same in every language.
_CONFIRM = "confirm"
_BY_HAND = "by hand"
_BACK = "back"
_SEPARATOR = " — "
# A large hand has millions of moves, and describing one plays it. Any can still be typed.
_MOST_READ, _MOST_DESCRIBED = 2000, 100


def from_post(words: Words, public: Sight, key: str) -> Request | None:
    scene = scene_of(words, public)
    offered = Menu("", presenter_for(scene.game).post_choices(scene))
    return _chosen(scene, offered.choice(key))


def from_panel(words: Words, at: Panel, key: str) -> Request | None:
    if at.preview:
        return None
    scene = panel_scene(words, at)
    return _chosen(scene, presenter_for(scene.game).menu(scene, at.path).choice(key))


def from_picker(words: Words, at: Panel, ticked: Sequence[str]) -> Request | None:
    scene = panel_scene(words, at)
    picker = None if at.preview else presenter_for(scene.game).menu(scene, at.path).picker
    if picker is None:
        return None
    return Open((*picker.path, *(item.key for item in picker.items if item.key in ticked)))


def typed(words: Words, at: Panel, text: str) -> Request:
    """Raises a `Refusal` for text that is no move."""
    # Discord sends a suggestion's label in place of its value if the person edits or re-sends it.
    text = text.partition(_SEPARATOR)[0]
    plain: dict[str, Request] = {_CONFIRM: Confirm(), _BY_HAND: ByHand(), _BACK: Back()}
    return plain.get(" ".join(text.lower().split())) or _play(panel_scene(words, at), text, key="")


def suggestions(words: Words, at: Panel, text: str) -> list[tuple[str, str]]:
    """(label, move) pairs whose label holds every word typed, matches by notation first."""
    scene, wanted = panel_scene(words, at), text.partition(_SEPARATOR)[0].casefold().split()
    describe = presenter_for(scene.game).describe

    def matches(label: str) -> bool:
        return all(word in label.casefold() for word in wanted)

    def labelled(offers: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        for move, meaning in offers:
            label = _SEPARATOR.join(filter(None, (move, aloud(words, meaning))))
            if len(move) <= OPTION_LENGTH and matches(label):
                yield label, move

    preview = at.preview
    steps = {_CONFIRM: preview, _BY_HAND: preview and preview.has_alternatives}
    first = [*labelled((s, words(f"move-{s.replace(' ', '-')}")) for s, on in steps.items() if on)]
    last = [*labelled([(_BACK, words("move-back"))] if at.opened_by is not None else ())]
    if preview and not preview.has_alternatives:
        return first + last

    legal = scene.game.legal_moves(scene.guess)
    moves = sorted(_mixed(islice(legal, _MOST_READ)), key=lambda move: not matches(str(move)))
    shown = labelled((str(move), describe(scene, move)) for move in moves[:_MOST_DESCRIBED])
    # What has been typed in full comes first, however many other moves there are.
    with suppress(Refusal):
        if (move := scene.game.read_move(scene.guess, " ".join(wanted))) in legal:
            first += labelled([(str(move), describe(scene, move))])
    others = islice((pair for pair in shown if pair not in first), LIST_LENGTH - len(first + last))
    return [*first, *sorted(others, key=_verb_order(moves)), *last]


def _mixed(moves: Iterable[Any]) -> list[Any]:
    """Short moves first. The verbs take turns, so that none crowds out another."""
    counts: defaultdict[str, Iterator[int]] = defaultdict(count)
    by_length = sorted(moves, key=lambda move: len(str(move).split()))
    return sorted(by_length, key=lambda move: next(counts[_verb(move)]))


def _verb_order(moves: Iterable[Any]) -> Callable[[tuple[str, str]], int]:
    verbs = [*dict.fromkeys(map(_verb, moves))]
    return lambda pair: verbs.index(_verb(pair[1]))


def _verb(move: Any) -> str:
    return str(move).partition(" ")[0]


def _chosen(scene: AnyScene, choice: Choice | None) -> Request | None:
    if choice is None:
        return None
    return _play(scene, choice.move, choice.key) if choice.move else Open(choice.path, choice.key)


def _play(scene: AnyScene, text: str, key: str) -> Play:
    move = scene.game.read_move(scene.guess, text)
    return Play(str(move), key, presenter_for(scene.game).at_once(move))
