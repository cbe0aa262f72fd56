"""What follows when Discord refuses a message. Asking again and again would get the bot banned."""

import logging

import discord

from clubs.leagues.due import LeagueMessages
from clubs.leagues.plain import Bulletin
from cogs.errors import CAUSES
from tables import Agent, Halts, Mirrors, Outbox
from tables.plain import Cause, Digest, DueMessage, MirrorPost, TablePost
from tables.posting.digests import Digests
from tables.posting.followers import Followers

_log = logging.getLogger("turnpost.delivery")


class RefusedMessages:
    def __init__(
        self,
        outbox: Outbox,
        halts: Halts,
        mirrors: Mirrors,
        digests: Digests,
        followers: Followers,
        leagues: LeagueMessages,
    ) -> None:
        self._outbox = outbox
        self._halts = halts
        self._mirrors = mirrors
        self._digests = digests
        self._followers = followers
        self._leagues = leagues

    async def settle(self, due: DueMessage, error: discord.HTTPException) -> Cause | None:
        """Returns why its table is now parked, if it is. Otherwise the message is given up."""
        cause, table = CAUSES.get(error.code), due.about and due.about.table
        channel_id = due.shown.channel_id if due.shown and not due.is_new else due.channel_id
        is_lasting = error.status in (403, 404) and cause is not Cause.BLOCKED
        if table and due.recipient and cause is not Cause.BLOCKED:
            await self._followers.remove(table.id, due.recipient)
            return None
        if table and isinstance(due.content, MirrorPost) and is_lasting:
            await self._mirrors.stop(table.id, Agent.HOUSEKEEPING, due.channel_id)
            return None
        if table and (type(due.content) is TablePost or (cause and channel_id == table.channel_id)):
            _log.warning("Table %s is parked: %s", table.id, error)
            await self._halts.park(table.id, cause or Cause.BLOCKED)
            return cause or Cause.BLOCKED
        if due.recipient and isinstance(due.content, Digest) and cause is not Cause.BLOCKED:
            await self._digests.fall_back(due.recipient, due.content)
        is_lost = is_lasting or cause not in (None, Cause.BLOCKED)
        if isinstance(due.subject, Bulletin) and is_lost and not due.recipient:
            await self._leagues.note_cut_off(due.subject.now.league.id, channel_id)
        _log.warning("A message to channel %s is given up: %s", channel_id, error)
        await self._outbox.drop(due)
        return None
