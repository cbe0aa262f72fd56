"""A message from `render` as discord.py takes it."""

import re
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import discord

from cogs.discord_patches import Upload
from inputs.ids import write_id, write_key
from render.messages.message import (
    LABEL_LENGTH,
    OPTION_LENGTH,
    PLACEHOLDER_LENGTH,
    Button,
    Form,
    Message,
    Select,
    Style,
)
from render.messages.text import clipped, lines, small
from render.picture import ALT_LIMIT

KEEP_MENTIONS = discord.AllowedMentions(everyone=False, roles=False, users=True)
"""An edit pings nobody, but takes the highlight from each mention that it does not allow."""
_MENTION = re.compile(r"<@(\d+)>")
_STYLES = {
    Style.PLAIN: discord.ButtonStyle.secondary,
    Style.PRIMARY: discord.ButtonStyle.primary,
    Style.GO: discord.ButtonStyle.success,
    Style.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True)
class RenderedMessage:
    """A message with its picture encoded, ready to go out."""

    message: Message
    attachment: bytes | None

    def to_send(self) -> dict[str, Any]:
        fields = {"content": self.text, "allowed_mentions": self._mentions()}
        fields["silent"] = self.message.silent
        if self.message.rows:
            fields["view"] = _view(self.message)
        if self.attachment:
            fields["files"] = self._files()
        return fields

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": self.text,
            "view": _view(self.message),
            "attachments": self._files(),
            "allowed_mentions": KEEP_MENTIONS,
        }

    @property
    def has_unpinged_mentions(self) -> bool:
        return any(int(user) not in self.message.pings for user in _MENTION.findall(self.text))

    @property
    def text(self) -> str:
        picture = self.message.picture
        # With no picture to be had, its alt text stands in.
        return lines(
            self.message.text, small(picture.alt) if picture and not self.attachment else ""
        )

    def _mentions(self) -> Any:
        users = [discord.Object(user) for user in self.message.pings]
        return discord.AllowedMentions(everyone=False, roles=False, users=users or False)

    def _files(self) -> list[discord.File]:
        shown = self.message.picture or self.message.file
        if not (self.attachment and shown):
            return []
        name = self.message.file.name if self.message.file else "turnpost.png"
        alt = clipped(shown.alt, ALT_LIMIT) or None
        return [Upload(BytesIO(self.attachment), name, description=alt)]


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


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.rows):
        if isinstance(row, Select):
            view.add_item(_select(row, number))
        else:
            for button in row:
                view.add_item(_button(button, number))
    # discord.py keeps no stopped view, so none can time out or leak. Ids alone route the clicks.
    view.stop()
    return view


def _button(button: Button, row: int) -> discord.ui.Button[discord.ui.View]:
    return discord.ui.Button(
        label=clipped(button.label, LABEL_LENGTH),
        custom_id=write_id(button.action),
        emoji=button.emoji,
        style=_STYLES[button.style],
        disabled=button.disabled,
        row=row,
    )


def _select(select: Select, row: int) -> discord.ui.Select[discord.ui.View]:
    options = [
        discord.SelectOption(
            label=clipped(option.label, OPTION_LENGTH),
            value=write_key(option.action),
            description=clipped(option.description, OPTION_LENGTH) or None,
            emoji=option.emoji,
            default=option.chosen,
        )
        for option in select.options
    ]
    return discord.ui.Select(
        # Ids are unique in a message, and a list's key is in its options anyway.
        custom_id=write_id(select.options[0].action, key=f"#{row}"),
        placeholder=clipped(select.placeholder, PLACEHOLDER_LENGTH),
        options=options,
        min_values=select.least,
        max_values=select.most,
        row=row,
    )
