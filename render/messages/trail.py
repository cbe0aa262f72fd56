"""Where a learner is in a tutorial. All of it stands in a control's key: `GAME=LESSON=STEPS`.

`GAME=LESSON` alone is the page that teaches. The steps are those taken since, with full stops
between them. A number is a choice by its place in the menu, capitals are a picker's items that
were ticked, and a small letter is one of the buttons below.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase

from render.menu import Menu
from render.messages import requests
from render.messages.message import Press, Row, Select, Verb
from render.messages.parts import panel_scene
from render.shelf import presenter_for
from render.words import Words
from rules import GAMES, AnyGame
from tables.plain import ByHand, Confirm, Panel, Request

SHOW_ME = "s"
_BY_HAND, _CONFIRM = "h", "c"
_AT_A_PREVIEW: Mapping[str, Request] = {_BY_HAND: ByHand(), _CONFIRM: Confirm()}
_KEY = re.compile(r"([a-z]+)(?:=([1-9][0-9]?)(=[a-zA-Z0-9.]*)?)?")
_LONGEST_KEY = 76
"""With one more step it still fits into an id."""


@dataclass(frozen=True)
class Trail:
    game: AnyGame
    lesson: int = 1
    """From 1. The one after the last is the closing page."""
    steps: tuple[str, ...] = ()
    is_trying: bool = False
    """Whether the learner has gone on from the page that teaches to its tasks."""

    @property
    def key(self) -> str:
        lesson = f"{self.game.name}={self.lesson}"
        return f"{lesson}={'.'.join(self.steps)}" if self.is_trying else lesson

    @property
    def press(self) -> Press:
        return Press(Verb.TUTORIAL, key=self.key)

    @property
    def is_too_long(self) -> bool:
        return len(self.key) > _LONGEST_KEY

    def then(self, step: str) -> "Trail":
        return replace(self, steps=(*self.steps, step), is_trying=True)

    def first(self, count: int) -> "Trail":
        return replace(self, steps=self.steps[:count], is_trying=True)

    def turned(self, lessons: int) -> "Trail":
        """The page that teaches, so many lessons on."""
        return Trail(self.game, self.lesson + lessons)


def read_trail(keys: Sequence[str]) -> Trail | None:
    """From a button's key, or those of the options chosen in a list, which differ in one letter."""
    match = _KEY.fullmatch(keys[0] + "".join(key[-1:] for key in keys[1:]))
    if match is None or match[1] not in GAMES:
        return None
    name, lesson, tried = match.groups("")
    steps = tuple(tried[1:].split(".")) if tried[1:] else ()
    return Trail(GAMES[name], int(lesson or 1), steps, is_trying=bool(tried))


def request_for(words: Words, at: Panel, step: str) -> Request | None:
    """None for a step that is not on offer."""
    if at.preview:
        return _AT_A_PREVIEW.get(step)
    menu = _menu(words, at)
    if step.isupper():
        ticked = [key for key, letter in _ticks(menu).items() if letter in step]
        return requests.from_picker(words, at, ticked)
    chosen = (key for key, number in _choices(menu).items() if number == step)
    return requests.from_panel(words, at, next(chosen, ""))


def rerouted(words: Words, at: Panel, rows: Sequence[Row], trail: Trail) -> list[Row]:
    """A panel's controls, leading on along the trail instead of to a table."""
    menu = Menu("") if at.preview else _menu(words, at)
    steps = {
        Verb.CHOOSE: _choices(menu),
        Verb.TICK: _ticks(menu),
        Verb.CONFIRM: {"": _CONFIRM},
        Verb.BY_HAND: {"": _BY_HAND},
    }

    def onward(verb: Verb, key: str) -> Trail:
        return trail.first(-1) if verb is Verb.BACK else trail.then(steps[verb][key])

    def reroute(number: int, row: Row) -> Row:
        if not isinstance(row, Select):
            return [replace(b, press=onward(b.press.verb, b.press.key).press) for b in row]
        options = [replace(o, key=onward(row.press.verb, o.key).key) for o in row.options]
        # Ids must differ within a message.
        return replace(row, press=Press(Verb.TUTORIAL, key=str(number)), options=options)

    return [reroute(number, row) for number, row in enumerate(rows)]


def _menu(words: Words, at: Panel) -> Menu:
    return presenter_for(at.table.game).menu(panel_scene(words, at), at.path)


def _choices(menu: Menu) -> dict[str, str]:
    choices = (choice for group in menu.groups for choice in group.choices)
    return {choice.key: str(number) for number, choice in enumerate(choices)}


def _ticks(menu: Menu) -> dict[str, str]:
    items = menu.picker.items if menu.picker else ()
    return {item.key: letter for item, letter in zip(items, ascii_uppercase, strict=False)}
