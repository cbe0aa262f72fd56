"""Routing every click by its component's id."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import discord
from discord.ext import commands

from cogs.base import Handler, Services, TurnpostCog
from cogs.calls.door import Door
from cogs.calls.ids import read_id
from render.messages.message import Message, Verb

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
TICKED = "\n"
"""Joins the keys of the options chosen in a list."""


class Clicks(TurnpostCog):
    """A listener, not `DynamicItem`: that leaves a button since removed without any answer."""

    def __init__(self, services: Services, handlers: Mapping[Verb, Handler], door: Door) -> None:
        super().__init__(services)
        self._handlers = handlers
        self._door = door

    @commands.Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        data: dict[str, Any] = dict(interaction.data or {})
        press = read_id(str(data.get("custom_id")))
        if not await self._door.admits(interaction, press.verb if press else ""):
            return
        async with self.answering(interaction) as call:
            if press is None or press.verb not in self._handlers:
                await call.tell(Message(call.words("notice-unknown-button")))
                return
            if "values" in data:
                press = replace(press, key=TICKED.join(data["values"]))
            elif "components" in data:
                press = replace(press, key=data["components"][0]["component"].get("value") or "")
            # Half a surrogate pair can be neither stored nor sent.
            press = replace(press, key=press.key.encode(errors="replace").decode())
            await self._handlers[press.verb](call, press)
