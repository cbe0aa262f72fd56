"""Buttons, lists and forms as Discord takes them."""

from collections.abc import Sequence
from typing import Any

import discord

from inputs.ids import write_id, write_key
from render.messages.message import (
    LABEL_LENGTH,
    OPTION_LENGTH,
    PLACEHOLDER_LENGTH,
    Button,
    Form,
    Row,
    Select,
    SelectOption,
    Style,
)
from render.messages.text import clipped

_Json = dict[str, Any]
_ROW = discord.ComponentType.action_row.value
_BUTTON = discord.ComponentType.button.value
_SELECT = discord.ComponentType.select.value
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary.value,
    Style.PRIMARY: discord.ButtonStyle.primary.value,
    Style.GO: discord.ButtonStyle.success.value,
    Style.DANGER: discord.ButtonStyle.danger.value,
}


class Controls(discord.ui.View):
    """Ids alone route the clicks, so it needs no items, which are slow to make and to collect."""

    def __init__(self, rows: Sequence[Row]) -> None:
        super().__init__(timeout=None)
        self._rows = rows
        self.stop()  # discord.py keeps no stopped view, so none can time out or leak

    def to_components(self) -> list[_Json]:
        return [
            {"type": _ROW, "components": _parts(row, number)}
            for number, row in enumerate(self._rows)
            if row
        ]


def modal(form: Form) -> discord.ui.Modal:
    made = discord.ui.Modal(title=form.title, custom_id=write_id(form.action))
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        style=discord.TextStyle.paragraph,
        custom_id="text",
        default=form.text or None,
        required=False,
        max_length=form.most,
    )
    made.add_item(discord.ui.Label(text=form.label, component=box))
    made.stop()  # like a view: its id routes the answer, even after a restart
    return made


def _parts(row: Row, number: int) -> list[_Json]:
    return [_select(row, number)] if isinstance(row, Select) else [*map(_button, row)]


def _button(button: Button) -> _Json:
    return {
        "type": _BUTTON,
        "custom_id": write_id(button.action),
        "style": _STYLES[button.style],
        "disabled": button.disabled,
        **_text("label", button.label, LABEL_LENGTH),
        **_emoji(button.emoji),
    }


def _select(select: Select, row: int) -> _Json:
    return {
        "type": _SELECT,
        # Ids are unique in a message, and a list's key is in its options anyway.
        "custom_id": write_id(select.options[0].action, key=f"#{row}"),
        "options": [*map(_option, select.options)],
        "min_values": select.least,
        "max_values": select.most,
        **_text("placeholder", select.placeholder, PLACEHOLDER_LENGTH),
    }


def _option(option: SelectOption) -> _Json:
    return {
        "label": clipped(option.label, OPTION_LENGTH),
        "value": write_key(option.action),
        "default": option.chosen,
        **_text("description", option.description, OPTION_LENGTH),
        **_emoji(option.emoji),
    }


def _text(field: str, text: str, most: int) -> _Json:
    """Discord refuses an empty one."""
    return {field: clipped(text, most)} if text else {}


def _emoji(emoji: str | None) -> _Json:
    return {"emoji": {"id": None, "name": emoji}} if emoji else {}
