"""Asking Discord who can play in a channel. To be told of changes takes a privileged intent."""

import asyncio
import logging
from collections.abc import Collection

import discord

from cogs.errors import NETWORK_FAILURES, Code
from cogs.pacing import RequestPace
from rules import Refusal
from tables.members import Absence
from tables.plain import Person

_log = logging.getLogger("turnpost.members")
_PATIENCE_SECONDS = 10
_AT_ONCE = 5
"""A table's people together, but not a league's two hundred."""


class DiscordMembers:
    def __init__(self, client: discord.Client, pace: RequestPace) -> None:
        self._client = client
        self._pace = pace

    async def absent(
        self, guild_id: int, channel_id: int, user_ids: Collection[int]
    ) -> dict[int, Absence]:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            return {}
        few = asyncio.Semaphore(_AT_ONCE)

        async def ask(user_id: int) -> Absence | None:
            async with few:
                await self._pace.after_posts()
                return await _absence(guild, channel_id, user_id)

        found = await asyncio.gather(*map(ask, user_ids))
        return {user: absence for user, absence in zip(user_ids, found, strict=True) if absence}


async def _absence(guild: discord.Guild, channel_id: int, user_id: int) -> Absence | None:
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            member = await guild.fetch_member(user_id)
            return None if await _can_play_in(channel_id, member) else Absence.SHUT_OUT
    except NETWORK_FAILURES as error:
        if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_MEMBER:
            return Absence.LEFT
        _log.info("Who can see channel %s is not known: %r", channel_id, error)
        return None


async def _can_play_in(channel_id: int, member: discord.Member) -> bool:
    guild = member.guild
    channel = guild.get_channel_or_thread(channel_id) or await guild.fetch_channel(channel_id)
    if isinstance(channel, discord.Thread) and channel.parent is None:
        return True
    rights = channel.permissions_for(member)
    if member.is_timed_out() or not rights.view_channel:
        return False
    if isinstance(channel, discord.Thread) and channel.is_private() and not rights.manage_threads:
        try:
            await channel.fetch_member(member.id)
        except discord.NotFound:
            return False
    return True


def guest(member: discord.Member) -> Person:
    if member.bot:
        raise Refusal("not-for-bots")
    # Discord sends the permissions that they have in the command's channel.
    if member.resolved_permissions and not member.resolved_permissions.view_channel:
        raise Refusal("cannot-see-channel", name=member.display_name)
    return Person(member.id, member.display_name)
