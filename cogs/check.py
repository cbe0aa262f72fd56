"""`/check`."""

import platform
from dataclasses import dataclass
from importlib import metadata

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.rate_limits import Limit
from cogs.rendering.pool import RenderPool
from cogs.trial import ChannelTrial
from render.messages import actions, check
from rules import GAMES, Refusal
from tables import Servers, check_sqlite
from tables.life.deals import Dealer


@dataclass(eq=False)
class CheckCog(commands.Cog):
    servers: Servers
    dealer: Dealer
    pool: RenderPool
    step_seconds: float

    @app_commands.command(name="check")
    @app_commands.default_permissions(manage_messages=True)
    @answered(Limit.CHECK)
    async def try_channel(self, ctx: InteractionContext, direct_message: bool = False) -> None:
        if not (ctx.person_here.moderator or ctx.interaction.permissions.manage_guild):
            raise Refusal("moderators-only")
        await ctx.acknowledge()
        game = next(iter(GAMES.values()))
        picture = check.sample_picture(ctx.words, game, self.dealer.specimen(game, {}))
        trial = ChannelTrial(ctx, self.servers, self.pool, self.step_seconds)
        await trial.run(picture, by_dm=direct_message)
        await ctx.tell(check.report(ctx.words, trial.outcomes, trial.thread_left))
        await ctx.tell(check.for_bug_report(ctx.words, trial.outcomes, _facts(ctx.interaction)))

    @handles(actions.CheckClick)
    async def _clicked(self, ctx: InteractionContext, _: actions.CheckClick) -> None:
        shown = ctx.interaction.message
        await ctx.show(check.clicked(ctx.words, shown.content if shown else ""))


def _facts(interaction: discord.Interaction) -> list[str]:
    try:
        version = metadata.version("turnpost")
    except metadata.PackageNotFoundError:
        version = "(not installed)"
    kind = interaction.channel.type.name if interaction.channel else "unknown"
    return [
        f"Turnpost {version}, discord.py {discord.__version__}, SQLite {check_sqlite()}",
        f"Python {platform.python_version()} on {platform.system()} {platform.machine()}",
        f"channel {kind}, permissions {interaction.app_permissions.value}, {interaction.locale}",
    ]
