"""Putting the cogs into a bot."""

from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from cogs.admin import Admin
from cogs.advice import Advice
from cogs.base import Services, english
from cogs.clicks import Clicks
from cogs.delivery import Delivery
from cogs.learning import Learning
from cogs.lobbies import Lobbies
from cogs.looking import Looking
from cogs.personal import Personal
from cogs.places import Places
from cogs.playing import Playing
from cogs.poster import Poster
from cogs.questions import Questions
from cogs.ratings import Ratings
from cogs.records import Records
from cogs.seating import Seating
from cogs.upkeep import Upkeep
from cogs.views import Studio
from cogs.watching import Watching
from tables import Hall

_COGS = (
    Lobbies,
    Playing,
    Looking,
    Advice,
    Learning,
    Questions,
    Seating,
    Upkeep,
    Watching,
    Records,
    Ratings,
    Personal,
    Admin,
)


async def install(bot: commands.Bot, hall: Hall, studio: Studio, *, demo: bool) -> Poster:
    """Returns the poster, for the bot to start and stop."""
    places = Places(bot, hall, demo=demo)
    poster = Poster(hall, Delivery(bot, hall, studio, places))
    services = Services(hall, poster, places, studio)
    cogs = [cog(services) for cog in _COGS]
    handlers = {verb: handler for cog in cogs for verb, handler in cog.handlers().items()}
    game = app_commands.Group(name="game", description=english("command-game"))
    for cog in (*cogs, Clicks(services, handlers)):
        await bot.add_cog(cog)
        for name, callback in cog.game_commands().items():
            description = english(f"command-game-{name}")
            command: app_commands.Command[Any, ..., Any] = app_commands.Command(
                name=name, description=description, callback=cast(Any, callback)
            )
            game.add_command(command)
    bot.tree.add_command(game)
    return poster
