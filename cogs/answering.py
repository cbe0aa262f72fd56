"""The one place that sees to it that every interaction gets an answer, in time."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from cogs.call import Call
from render.messages import lobby, notices
from render.messages.message import Message
from rules import Refusal
from tables import NotAGameChannel, Stale

_log = logging.getLogger("turnpost.calls")
_UNKNOWN_INTERACTION = 10062
_PATIENCE = 1.5
"""Seconds after which an unanswered interaction is deferred. Discord gives up after three."""


@asynccontextmanager
async def answering(call: Call) -> AsyncIterator[Call]:
    interaction = call.interaction
    late: list[asyncio.Task[None]] = []
    timer = asyncio.get_running_loop().call_later(
        _PATIENCE, lambda: late.append(asyncio.create_task(call.acknowledge()))
    )
    try:
        try:
            yield call
        except Stale as stale:
            await call.show(notices.where_it_stands(call.words, stale.table, call.person.id))
        except NotAGameChannel as refusal:
            await call.tell(lobby.wrong_channel(call.words, refusal.channels))
        except Refusal as refusal:
            await call.tell(notices.refused(call.words, refusal))
    except Exception as error:
        if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_INTERACTION:
            _log.warning("Interaction %s was answered too late", interaction.id)
            return
        _log.exception("Interaction %s failed: %s", interaction.id, _what(interaction))
        try:
            await call.tell(Message(call.words("notice-fault")))
        except discord.HTTPException as error:
            _log.warning("Interaction %s can no longer be answered: %s", interaction.id, error)
    finally:
        timer.cancel()
        await asyncio.gather(*late, return_exceptions=True)


def _what(interaction: discord.Interaction) -> str:
    """For the log. Keys and options are left out, since they can tell of a hand."""
    if interaction.command:
        return f"/{interaction.command.qualified_name} in channel {interaction.channel_id}"
    return str(dict(interaction.data or {}).get("custom_id")).rpartition(":")[0]
