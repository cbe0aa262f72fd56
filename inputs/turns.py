"""What a click or a typed move asks of the mover's turn. None means that it is not on offer."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import count, islice
from typing import Any

from render.menu import LIST_LENGTH, Choice, Menu
from render.messages.message import OPTION_LENGTH
from render.messages.parts import AnyScene, alarm_at, panel_scene, scene_of
from render.reading import aloud
from render.shelf import presenter_for
from render.topics import folded
from render.words import Words
from rules import Refusal
from tables.plain import Back, ByHand, Confirm, Open, Panel, Play, Snapshot, StartOver, TurnInput

# Like the notation, these are the same in every language.
_CONFIRM = "confirm"
_BY_HAND = "by hand"
_BACK = "back"
_START_OVER = "start over"
_SEPARATOR = " — "
# A large hand has millions of moves, and describing one plays it. Any can still be typed.
_MOST_READ, _MOST_DESCRIBED = 2000, 100


def from_post(words: Words, public: Snapshot, key: str) -> Play | Open | None:
    scene = scene_of(words, public)
    presenter = presenter_for(scene.game)
    if presenter.find_on_post:
        return _chosen(scene, presenter.find_on_post(scene, key))
    return _chosen(scene, Menu("", presenter.post_choices(scene)).choice(key))


def from_panel(words: Words, at: Panel, key: str) -> TurnInput | None:
    if at.preview:
        return None
    scene, presenter = panel_scene(words, at), presenter_for(at.table.game)
    if presenter.find_in_menu:
        return _chosen(scene, presenter.find_in_menu(scene, at.path, key))
    return _chosen(scene, presenter.menu(scene, at.path).choice(key))


def from_picker(words: Words, at: Panel, ticked: Sequence[str]) -> TurnInput | None:
    scene = panel_scene(words, at)
    picker = None if at.preview else presenter_for(scene.game).menu(scene, at.path).picker
    if picker is None:
        return None
    keys = (item.key for item in picker.items if item.key in ticked)
    return Open((*picker.path, *keys), repicks=True)


def from_hint(words: Words, at: Panel, number: int) -> Play | None:
    scene = panel_scene(words, at)
    legal = scene.game.legal_moves(scene.guess)
    return _play(scene, str(legal[number]), key="") if number < len(legal) else None


def typed(words: Words, at: Panel, text: str) -> TurnInput:
    """Raises a `Refusal` for text that is no move."""
    # Discord sends a suggestion's label in place of its value if the person edits or re-sends it.
    text = text.partition(_SEPARATOR)[0]
    # A Chinese keyboard may type the notation in full-width letters.
    text, scene = unicodedata.normalize("NFKC", text), panel_scene(words, at)
    plain: dict[str, TurnInput] = {
        _CONFIRM: Confirm(),
        _BY_HAND: ByHand(),
        _BACK: Back(),
        _START_OVER: StartOver(),
        words("button-start-over"): StartOver(),
        words("button-confirm"): Confirm(),
        words(presenter_for(scene.game).by_hand): ByHand(),
        words("button-back"): Back(),
    }
    for label, request in plain.items():
        if _says(text, label):
            return request
    try:
        return _play(scene, text, key="")
    except Refusal:
        if labelled := _labelled(scene, at, text):
            return labelled
        raise


def suggestions(words: Words, at: Panel, text: str) -> list[tuple[str, str]]:
    """(label, move) pairs whose label holds every word typed."""
    scene, wanted = panel_scene(words, at), text.partition(_SEPARATOR)[0].casefold().split()
    preview = at.preview

    def matches(label: str) -> bool:
        return all(word in label.casefold() for word in wanted)

    def offer(move: str, meaning: str) -> list[tuple[str, str]]:
        label = _SEPARATOR.join(filter(None, (move, aloud(words, meaning))))
        fits = len(move) <= OPTION_LENGTH
        return [(_shortened(words, label), move)] if fits and matches(label) else []

    alarm = alarm_at(words, at) if preview else None
    confirming = words.commas((*([alarm.brief] if alarm else []), words("move-confirm")))
    first = offer(_CONFIRM, confirming) if preview else []
    last = offer(_BACK, words("move-back")) if at.opened_by is not None else []
    if preview:
        if not preview.has_alternatives:
            return first + last
        first += offer(_BY_HAND, words("move-by-hand"))
    legal = scene.game.legal_moves(scene.guess)
    # A move typed in full comes first, however many others there are.
    with suppress(Refusal):
        if (whole := scene.game.read_move(scene.guess, " ".join(wanted))) in legal:
            first += offer(str(whole), _meaning(scene, whole))

    moves = {str(move): move for move in islice(legal, _MOST_READ)}
    likeliest = sorted(_mixed(moves), key=lambda move: not matches(move))[:_MOST_DESCRIBED]
    offers = (pair for move in likeliest for pair in offer(move, _meaning(scene, moves[move])))
    shown = islice((pair for pair in offers if pair not in first), LIST_LENGTH - len(first + last))
    order = {move: (not matches(move), index) for index, move in enumerate(moves)}
    return [*first, *sorted(shown, key=lambda pair: order[pair[1]]), *last]


def _meaning(scene: AnyScene, move: Any) -> str:
    """A move that is played without a preview also names those that will take themselves."""
    game, words, presenter = scene.game, scene.words, presenter_for(scene.game)
    meaning = presenter.describe(scene, move)
    if not presenter.at_once(move) or game.surprises(scene.guess, move):
        return meaning
    forced = game.forced_moves(game.apply(scene.guess, move)[0], game.turn(scene.guess))
    if not forced:
        return meaning
    # A long label loses its last phrases, so the warnings go first.
    alarm = presenter.alarm(scene, (move, *forced))
    warnings = [alarm.brief] if alarm else []
    warnings += (words("move-forced", move=str(one)) for one in forced)
    phrases = aloud(words, meaning).split(words("series-comma"))
    return words.commas((*warnings, *(one for one in phrases if one not in warnings)))


def _labelled(scene: AnyScene, at: Panel, text: str) -> TurnInput | None:
    """The move of the one button with these words, which need not be notation."""
    groups = () if at.preview else presenter_for(scene.game).menu(scene, at.path).groups
    found = [choice for group in groups for choice in group.choices if _says(text, choice.label)]
    return _chosen(scene, found[0]) if len(found) == 1 and found[0].move else None


def _says(text: str, label: str) -> bool:
    return "".join(folded(text).split()) == "".join(folded(label).split())


def _mixed(moves: Iterable[str]) -> list[str]:
    """Each verb, with each number of words, takes its turn, so that none crowds out another."""
    turns: defaultdict[tuple[str, int], Iterator[int]] = defaultdict(count)
    return sorted(moves, key=lambda move: next(turns[move.split()[0], move.count(" ")]))


def _shortened(words: Words, label: str) -> str:
    """By whole phrases, since half a word is a riddle to a listener."""
    comma = words("series-comma")
    while len(label) > OPTION_LENGTH and comma in label:
        label = label.rpartition(comma)[0]
    return label


def _chosen(scene: AnyScene, choice: Choice | None) -> Play | Open | None:
    if choice is None:
        return None
    if choice.move:
        return _play(scene, choice.move, choice.key)
    return Open(choice.path, choice.key, choice.repicks)


def _play(scene: AnyScene, text: str, key: str) -> Play:
    move = scene.game.read_move(scene.guess, text)
    return Play(str(move), key, presenter_for(scene.game).at_once(move))
