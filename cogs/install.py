"""Putting the cogs into a bot."""

from typing import Any, cast

from discord import app_commands
from discord.ext import commands

from cogs.admin import Admin
from cogs.advice import Advice
from cogs.base import Services
from cogs.calls.clicks import Clicks
from cogs.calls.door import Door
from cogs.greeting import Greeting
from cogs.learning import Learning
from cogs.lobbies import Lobbies
from cogs.looking import Looking
from cogs.personal import Personal
from cogs.playing import Playing
from cogs.posting.delivery import Delivery
from cogs.posting.places import Places
from cogs.posting.poster import Poster
from cogs.posting.studio import Studio
from cogs.privacy import Privacy
from cogs.questions import Questions
from cogs.ratings import Ratings
from cogs.records import Records
from cogs.seating import Seating
from cogs.status import Status
from cogs.surroundings import Surroundings
from cogs.translator import Translator, describe_commands
from cogs.tutorial import Tutorial
from cogs.upkeep import Upkeep
from cogs.watching import Watching
from tables import Hall

_COGS = (
    Lobbies,
    Playing,
    Looking,
    Advice,
    Learning,
    Tutorial,
    Greeting,
    Questions,
    Seating,
    Upkeep,
    Surroundings,
    Watching,
    Records,
    Ratings,
    Personal,
    Privacy,
    Admin,
)


async def install(
    bot: commands.AutoShardedBot, hall: Hall, studio: Studio, *, demo: bool
) -> tuple[Poster, Door]:
    """Returns the parts that are for the bot to start and stop."""
    places, door = Places(bot, hall, demo=demo), Door()
    poster = Poster(hall, Delivery(bot, hall, studio, places, demo=demo))
    services = Services(bot, hall, poster, places, studio)
    cogs = [cog(services) for cog in _COGS]
    handlers = {verb: handler for cog in cogs for verb, handler in cog.handlers().items()}
    game = app_commands.Group(name="game", description="…")
    for cog in (*cogs, Status(services, bot), Clicks(services, handlers, door)):
        await bot.add_cog(cog)
        for name, callback in cog.game_commands().items():
            game.command(name=name)(cast(Any, callback))
    bot.tree.add_command(game)
    describe_commands(bot.tree)
    await bot.tree.set_translator(Translator())
    bot.tree.interaction_check = door.admits_command  # type: ignore[method-assign]
    return poster, door
