"""Putting the cogs into a bot."""

from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from cogs.base import Services, english
from cogs.clicks import Clicks
from cogs.ending import Ending
from cogs.learning import Learning
from cogs.lobbies import Lobbies
from cogs.looking import Looking
from cogs.playing import Playing
from cogs.poster import Poster
from cogs.views import Studio
from tables import Hall

_COGS = (Lobbies, Playing, Looking, Learning, Ending)


async def install(bot: commands.Bot, hall: Hall, poster: Poster, studio: Studio) -> None:
    services = Services(hall, poster, studio)
    cogs = [cog(services) for cog in _COGS]
    handlers = {verb: handler for cog in cogs for verb, handler in cog.handlers().items()}
    game = app_commands.Group(name="game", description=english("command-game"))
    for cog in (*cogs, Clicks(services, handlers)):
        await bot.add_cog(cog)
        for name, callback in cog.game_commands().items():
            description = english(f"command-game-{name}")
            game.add_command(
                app_commands.Command(
                    name=name, description=description, callback=cast(Any, callback)
                )
            )
    bot.tree.add_command(game)
