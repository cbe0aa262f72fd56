"""Commands that a text names, made tappable."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord

from render.messages.message import TEXT_LENGTH
from render.words import length

_Part = Mapping[str, Any]
_NAMED = re.compile(r"(?<!\\)`/([^`\n]+)`")
"""What people wrote has its backticks escaped, so only the catalogues' own are found."""


class CommandMentions:
    """Until the commands' ids are known, it changes nothing."""

    def __init__(self) -> None:
        self._mentions: dict[str, str] = {}

    def learn(self, commands: Sequence[_Part], ids: Mapping[str, int]) -> None:
        """`commands` are as they were sent to Discord, which answered with the ids."""
        for path in _paths([command for command in commands if command["name"] in ids]):
            name = " ".join(part["name"] for part in path)
            mention = f"</{name}:{ids[path[0]['name']]}>"
            for locale in path[0].get("name_localizations", ()):
                typed = " ".join(part["name_localizations"][locale] for part in path)
                # A mention works only under the English name, and shows that to everyone.
                self._mentions.setdefault(typed, f"`/{typed}` ({mention})")
            self._mentions[name] = mention

    def put_into(self, text: str) -> str:
        """As many as the message has room for."""
        room = TEXT_LENGTH - length(text)

        def tappable(named: re.Match[str]) -> str:
            nonlocal room
            mention = self._mentions.get(named[1], named[0])
            growth = length(mention) - length(named[0])
            if growth > room:
                return named[0]
            room -= growth
            return mention

        return _NAMED.sub(tappable, text)


def _paths(commands: Sequence[_Part]) -> Iterator[tuple[_Part, ...]]:
    """Each command that can be run, after its group if it has one."""
    kind = discord.AppCommandOptionType.subcommand.value
    for command in commands:
        subcommands = [option for option in command.get("options", ()) if option["type"] == kind]
        yield from ((command, one) for one in subcommands)
        if not subcommands:
            yield (command,)
