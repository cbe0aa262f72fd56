"""How a request to Discord fails."""

from enum import IntEnum

import aiohttp
import discord

NETWORK_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)


class Code(IntEnum):
    """Discord's own, as in `HTTPException.code`."""

    UNKNOWN_CHANNEL = 10003
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_INTERACTION = 10062
    TOO_MANY_OLD_EDITS = 30046
    NO_ACCESS = 50001
    NO_PERMISSION = 50013
    THREAD_ARCHIVED = 50083
    THREAD_LOCKED = 160005


def is_refusal(error: discord.HTTPException) -> bool:
    """Whether asking again soon would only be held against the bot."""
    return error.status < 500 and error.status not in (401, 429)
