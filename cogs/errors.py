"""How a request to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

from tables.plain import Cause

NETWORK_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class Code(IntEnum):
    """Discord's own, as in `HTTPException.code`."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    SENDING_SUSPENDED = 40004
    ALREADY_ANSWERED = 40060
    STOPPED_BY_CLOUDFLARE = 40333
    NO_ACCESS = 50001
    DMS_CLOSED = 50007
    NO_PERMISSION = 50013
    BAD_BODY = 50035
    THREAD_ARCHIVED = 50083
    NO_SHARED_SERVER = 50278
    THREAD_LOCKED = 160005
    TOO_MANY_THREADS = 160006
    TOO_MANY_NEWS_THREADS = 160007
    AUTOMOD = 200000
    AUTOMOD_TITLE = 200001


CAUSES: dict[int, Cause] = {
    Code.UNKNOWN_CHANNEL: Cause.CHANNEL_GONE,
    Code.NO_ACCESS: Cause.NO_PERMISSION,
    Code.NO_PERMISSION: Cause.NO_PERMISSION,
    Code.THREAD_ARCHIVED: Cause.THREAD_LOCKED,
    Code.THREAD_LOCKED: Cause.THREAD_LOCKED,
    Code.SENDING_SUSPENDED: Cause.BLOCKED,
    Code.STOPPED_BY_CLOUDFLARE: Cause.BLOCKED,
}
"""The refusals that any other message to that channel would meet too."""


def is_refusal(error: discord.HTTPException) -> bool:
    """Whether asking again soon would only be held against the bot."""
    return error.status < 500 and error.status not in (401, 429)
