"""`/admin`."""

from dataclasses import dataclass, replace
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from cogs.channels import lacking_in, still_exists
from cogs.forums import provide_tags
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered
from cogs.translator import choice
from render.messages.admin import forum_added, server_settings
from rules import Refusal
from tables import Servers
from tables.plain import ServerSettings


class _TextOrForum(app_commands.Transformer):
    """discord.py's own forum type adds media channels, which Discord's API description lacks."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> int:
        return int(value.id)


class _Text(_TextOrForum):
    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news]


_GameChannel = app_commands.Transform[int, _TextOrForum]
_TextChannel = app_commands.Transform[int, _Text]
_KEPT = [choice("admin-off-directory", "directory"), choice("admin-off-results", "results")]


@dataclass(eq=False)
class AdminCog(commands.Cog):
    servers: Servers

    @app_commands.command()
    @app_commands.default_permissions(manage_guild=True)
    @app_commands.choices(turn_off=_KEPT)
    @answered()
    async def admin(
        self,
        ctx: InteractionContext,
        add_channel: _GameChannel | None = None,
        remove_channel: _GameChannel | None = None,
        always_thread: bool | None = None,
        table_limit: app_commands.Range[int, 0, 10_000] | None = None,
        keep_pictures: bool | None = None,
        organiser_role: discord.Role | None = None,
        directory: _TextChannel | None = None,
        results: _TextChannel | None = None,
        turn_off: str | None = None,
    ) -> None:
        guild = ctx.interaction.guild

        def kept(name: str, new: int | None, old: int | None) -> int | None:
            return new or (old if old and turn_off != name and still_exists(ctx, old) else None)

        def change(old: ServerSettings) -> ServerSettings:
            # A deleted channel cannot be named to remove it, so it drops out here.
            channels = {c for c in old.channels if still_exists(ctx, c)}
            channels |= {add_channel} if add_channel else set()
            channels -= {remove_channel} if remove_channel else set()
            role = organiser_role.id if organiser_role else old.organiser_role
            return replace(
                old,
                channels=tuple(sorted(channels)),
                always_thread=old.always_thread if always_thread is None else always_thread,
                table_limit=old.table_limit if table_limit is None else table_limit or None,
                keep_pictures=old.keep_pictures if keep_pictures is None else keep_pictures,
                organiser_role=None if role == ctx.guild_id else role,  # @everyone clears it
                directory_channel=kept("directory", directory, old.directory_channel),
                results_channel=kept("results", results, old.results_channel),
                language=ctx.words.language if directory else old.language,
            )

        if not ctx.interaction.permissions.manage_guild:
            raise Refusal("admins-only")
        settings = await self.servers.change_settings(ctx.guild_id, change)
        channels = filter(None, map(guild.get_channel, settings.channels)) if guild else ()
        lacking = {c.id: lacking_in(c, always_thread=settings.always_thread) for c in channels}
        posted_in = filter(None, (settings.directory_channel, settings.results_channel))
        channels = filter(None, map(guild.get_channel, posted_in)) if guild else ()
        unable = {channel.id: lacking_in(channel) for channel in channels}
        await ctx.tell(server_settings(ctx.words, settings, lacking, unable))
        forum = guild.get_channel(add_channel) if guild and add_channel else None
        if isinstance(forum, discord.ForumChannel):
            missing = await provide_tags(forum, ctx.words)
            await ctx.tell(forum_added(ctx.words, forum.id, missing))
