"""Letting interactions in: at a bearable rate, and not once the bot is stopping."""

import asyncio
from collections import Counter
from contextlib import suppress

import discord

from cogs.calls.call import words_for
from render.messages.message import Verb

MOST_A_MINUTE = {
    Verb.FILM: 3,
    Verb.NEW_IN_THREAD: 6,
    "game import": 6,
    "game new": 12,
    "privacy": 12,
    **dict.fromkeys(("game move", "game replace", "game resume", Verb.RESUME, "watch"), 12),
    "undo": 20,
    "hint": 20,
    "review": 30,
    "board": 60,
    "hand": 60,
    "replay": 90,
    "rules": 90,
    "tutorial": 90,
}
"""For one person, by command or verb. Moves are never limited."""
_CLOSING_SECONDS = 5


class Door:
    def __init__(self) -> None:
        self._under_way: set[asyncio.Task[object]] = set()
        self._closed = False
        self._minute = 0.0
        self._asked: Counter[tuple[int, str]] = Counter()

    async def admits_command(self, interaction: discord.Interaction, /) -> bool:
        if interaction.type is discord.InteractionType.autocomplete:
            return not self._closed
        command = interaction.command
        return await self.admits(interaction, command.qualified_name if command else "")

    async def admits(self, interaction: discord.Interaction, request: str) -> bool:
        """If not, the person has been told why."""
        words = words_for(interaction)
        if self._closed:
            reason = words("notice-stopping")
        elif self._is_too_many(interaction.user.id, request):
            reason = words("notice-too-often", most=MOST_A_MINUTE[request])
        else:
            if task := asyncio.current_task():
                self._under_way.add(task)
                task.add_done_callback(self._under_way.discard)
            return True
        with suppress(discord.HTTPException):
            await interaction.response.send_message(reason, ephemeral=True)
        return False

    async def close(self) -> None:
        """Wait for those inside. Only a film or a review takes long enough to be cut short."""
        self._closed = True
        if self._under_way:
            _, late = await asyncio.wait(self._under_way, timeout=_CLOSING_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _is_too_many(self, user_id: int, request: str) -> bool:
        if request not in MOST_A_MINUTE:
            return False
        if (now := discord.utils.utcnow().timestamp()) >= self._minute + 60:
            self._minute = now
            self._asked.clear()
        self._asked[user_id, request] += 1
        return self._asked[user_id, request] > MOST_A_MINUTE[request]
