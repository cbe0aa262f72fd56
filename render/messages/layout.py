"""A menu's choices as rows of buttons and lists."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from render.menu import LIST_LENGTH, Choice, Group, Picker
from render.messages.actions import Action
from render.messages.message import (
    LABEL_LENGTH,
    MOST_ROWS,
    ROW_WIDTH,
    Button,
    Row,
    Select,
    SelectOption,
    Style,
)
from render.words import Words, capitalised, length

T = TypeVar("T")
ActionFor = Callable[[str], Action]
"""By a choice's key."""

_MOST_BUTTONS = 8
_MOST_SHORT_BUTTONS = 20
_SHORT_LABEL = 4


def choice_rows(
    words: Words, groups: Sequence[Group], action_for: ActionFor, most_rows: int = MOST_ROWS - 1
) -> list[Row]:
    """Buttons take one tap and a list two, so lists are for where buttons would not fit."""
    laid = [
        _buttons(words, group, action_for) or _lists(words, group, action_for) for group in groups
    ]
    while sum(map(len, laid)) > most_rows:
        index = max(range(len(laid)), key=lambda index: _button_rows(laid[index]))
        if _button_rows(laid[index]) < 2:
            raise ValueError("a menu with more choices than a message holds")
        laid[index] = _lists(words, groups[index], action_for)
    return [row for rows in laid for row in rows]


def picker_row(picker: Picker, action_for: ActionFor) -> Select:
    options = [
        replace(_option(item, action_for), chosen=item.key in picker.ticked)
        for item in picker.items
    ]
    return Select(picker.title, options, least=picker.least, most=len(options))


def in_rows(buttons: Sequence[Button]) -> list[Row]:
    return list(_chunks(buttons, ROW_WIDTH))


def with_actions(rows: Sequence[Row], instead: Callable[[Action], Action]) -> list[Row]:
    """The same controls, each leading somewhere else."""
    return [
        replace(row, options=[replace(o, action=instead(o.action)) for o in row.options])
        if isinstance(row, Select)
        else [replace(button, action=instead(button.action)) for button in row]
        for row in rows
    ]


def _buttons(words: Words, group: Group, action_for: ActionFor) -> list[Row]:
    buttons = [
        Button(
            words("choice-with-effect", label=c.label, effect=c.effect) if c.effect else c.label,
            action_for(c.key),
            c.emoji,
            Style.PRIMARY if c.primary else Style.PLAIN,
        )
        for c in group.choices
    ]
    longest = max((length(button.label) for button in buttons), default=0)
    most = _MOST_SHORT_BUTTONS if longest <= _SHORT_LABEL else _MOST_BUTTONS
    if group.as_list or longest > LABEL_LENGTH or len(buttons) > most:
        return []
    if longest > _SHORT_LABEL and len(buttons) > ROW_WIDTH:
        # A phone sets these in pairs, so rows of five would each leave a line half empty.
        return list(_chunks(buttons, ROW_WIDTH - 1))
    return in_rows(buttons)


def _lists(words: Words, group: Group, action_for: ActionFor) -> list[Row]:
    chunks = _chunks(group.choices, LIST_LENGTH)
    return [
        Select(
            group.title
            if len(chunks) == 1
            else words("choice-range", first=chunk[0].label, last=chunk[-1].label),
            [_option(choice, action_for) for choice in chunk],
        )
        for chunk in chunks
    ]


def _option(choice: Choice, action_for: ActionFor) -> SelectOption:
    return SelectOption(
        action_for(choice.key), choice.label, capitalised(choice.effect), choice.emoji
    )


def _button_rows(rows: Sequence[Row]) -> int:
    return sum(not isinstance(row, Select) for row in rows)


def _chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]
