"""The commands' names and descriptions, from the catalogues.

`/game new` has the message `command-game-new`, and its option `game` has `command-game-new-game`.
In a translation, the message's attribute `.name` is what people type.
"""

from typing import Any

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from render import words_in
from render.words import DEFAULT_LANGUAGE
from rules import GAMES

_NAMES = (Location.command_name, Location.group_name, Location.parameter_name)


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        words = words_in(locale.value)
        if words.language == DEFAULT_LANGUAGE:
            return None
        key = string.extras.get("key") or _key(context.data)
        if key not in words:
            return None
        return words(f"{key}.name" if context.location in _NAMES else key)


def describe_commands(tree: app_commands.CommandTree[Any]) -> None:
    """In English, which Discord shows wherever there is no translation."""
    english = words_in()
    for command in tree.walk_commands():
        command.description = english(_key(command))
        if isinstance(command, app_commands.Command):
            # Given this late, a plain string would never be offered to the translator.
            texts = {p.name: app_commands.locale_str(english(_key(p))) for p in command.parameters}
            app_commands.describe(**texts)(command)


async def command_list(tree: app_commands.CommandTree[Any]) -> list[dict[str, Any]]:
    return [await c.get_translated_payload(tree, Translator()) for c in tree.get_commands()]


def choice(key: str, value: str) -> app_commands.Choice[str]:
    return app_commands.Choice(name=app_commands.locale_str(words_in()(key), key=key), value=value)


GAME_CHOICES = [choice(f"game-{name}", name) for name in GAMES]
USUAL_GAME = GAME_CHOICES[0].value


def _key(part: Any) -> str:
    if isinstance(part, app_commands.Parameter):
        return f"{_key(part.command)}-{part.name.replace('_', '-')}"
    return f"command-{part.qualified_name.replace(' ', '-')}"
