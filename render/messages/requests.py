"""What a click or a typed move asks of the mover's turn. None means that it is not on offer."""

from collections.abc import Sequence
from itertools import chain, islice

from render.menu import LIST_LENGTH, Choice, Menu
from render.messages.message import OPTION_LENGTH
from render.messages.parts import AnyScene, panel_scene, scene_of
from render.shelf import presenter_for
from render.words import Words
from tables.plain import Back, Confirm, Open, Panel, Play, Request, Sight

# Like the notation, these two are the same in every language.
_CONFIRM = "confirm"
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
    plain: dict[str, Request] = {_CONFIRM: Confirm(), _BACK: Back()}
    return plain.get(text.strip().lower()) or _play(panel_scene(words, at), text, key="")


def suggestions(words: Words, at: Panel, text: str) -> list[tuple[str, str]]:
    """(label, move) pairs whose label holds every word typed, matches by notation first."""
    scene, game, wanted = panel_scene(words, at), at.table.game, text.casefold().split()

    def matches(label: str) -> bool:
        return all(word in label.casefold() for word in wanted)

    legal = game.legal_moves(scene.guess) if not at.preview or at.preview.has_alternatives else ()
    moves = sorted(islice(legal, _MOST_READ), key=lambda move: not matches(str(move)))[
        :_MOST_DESCRIBED
    ]
    offers = chain(
        [(_CONFIRM, words("move-confirm"))] if at.preview else (),
        ((str(move), presenter_for(game).describe(scene, move)) for move in moves),
        [(_BACK, words("move-back"))] if at.opened_by is not None else (),
    )
    labelled = ((_SEPARATOR.join(filter(None, offer)), offer[0]) for offer in offers)
    fitting = (pair for pair in labelled if len(pair[1]) <= OPTION_LENGTH and matches(pair[0]))
    return list(islice(fitting, LIST_LENGTH))


def _chosen(scene: AnyScene, choice: Choice | None) -> Request | None:
    if choice is None:
        return None
    return _play(scene, choice.move, choice.key) if choice.move else Open(choice.path, choice.key)


def _play(scene: AnyScene, text: str, key: str) -> Play:
    move = scene.game.read_move(scene.guess, text)
    return Play(str(move), key, presenter_for(scene.game).at_once(move))
