"""Where a learner is in a tutorial. All of it stands in a control's action.

The steps are those taken since the page that teaches. A number is a choice by its place in the
menu, capitals are a picker's items that were ticked, and a small letter is a button named below.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from string import ascii_uppercase

from render.menu import Menu
from render.messages import actions
from render.messages.layout import with_actions
from render.messages.message import Row
from render.messages.parts import panel_scene
from render.shelf import presenter_for
from render.words import Words
from rules import AnyGame
from tables.plain import Panel

SHOW_ME, BY_HAND, CONFIRM = "s", "h", "c"
_MOST_CHARACTERS = 73
"""With one more step they still fit into an id."""


@dataclass(frozen=True)
class Trail:
    game: AnyGame
    lesson: int = 1
    """From 1. After the last come the closing page, and then the one on orders."""
    steps: tuple[str, ...] = ()
    is_trying: bool = False
    """Whether the learner has gone on from the page that teaches to its tasks."""

    @property
    def action(self) -> actions.Learn:
        return actions.Learn(self.game.name, self.lesson, self.steps if self.is_trying else None)

    @property
    def is_too_long(self) -> bool:
        return len(self.game.name + ".".join(self.steps)) > _MOST_CHARACTERS

    def then(self, step: str) -> "Trail":
        return replace(self, steps=(*self.steps, step), is_trying=True)

    def first(self, count: int) -> "Trail":
        return replace(self, steps=self.steps[:count], is_trying=True)

    def back(self) -> "Trail":
        """As in a real turn, one press leaves a picker however often its ticks were changed."""
        ticks = len(list(takewhile(str.isupper, reversed(self.steps))))
        if ticks and self.steps[-ticks - 1 : -ticks] == (BY_HAND,):
            return self.first(-ticks - 1)
        return self.first(-max(1, ticks))

    def turned(self, lessons: int) -> "Trail":
        """The page that teaches, so many lessons on."""
        return Trail(self.game, self.lesson + lessons)


def rerouted(words: Words, at: Panel, rows: Sequence[Row], trail: Trail) -> list[Row]:
    """A panel's controls, leading on along the trail instead of to a table."""
    menu = Menu("") if at.preview else menu_at(words, at)

    def onward(action: actions.Action) -> actions.Learn:
        match action:
            case actions.ChooseStep(choice=choice):
                return trail.then(choice_steps(menu)[choice]).action
            case actions.TickItems(items=[item]):
                return trail.then(tick_steps(menu)[item]).action
            case actions.ConfirmTurn():
                return trail.then(CONFIRM).action
            case actions.GoByHand():
                return trail.then(BY_HAND).action
        return trail.back().action

    return with_actions(rows, onward)


def menu_at(words: Words, at: Panel) -> Menu:
    return presenter_for(at.table.game).menu(panel_scene(words, at), at.path)


def choice_steps(menu: Menu) -> dict[str, str]:
    choices = (choice for group in menu.groups for choice in group.choices)
    return {choice.key: str(number) for number, choice in enumerate(choices)}


def tick_steps(menu: Menu) -> dict[str, str]:
    items = menu.picker.items if menu.picker else ()
    return {item.key: letter for item, letter in zip(items, ascii_uppercase, strict=False)}
