"""The one place that sees to it that every interaction gets an answer, in time."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from cogs.calls.call import Call
from cogs.calls.ids import read_id
from cogs.posting.delivery import NETWORK_FAILURES
from render.messages import lobby, notices
from rules import Refusal
from tables import Damaged, Hall, NotAGameChannel, Stale, Unwritable

_log = logging.getLogger("turnpost.calls")
_UNKNOWN_INTERACTION = 10062
_PATIENCE = 1.5
"""Seconds after which an unanswered interaction is deferred. Discord gives up after three."""


@asynccontextmanager
async def answering(call: Call, hall: Hall) -> AsyncIterator[Call]:
    timer = asyncio.get_running_loop().call_later(_PATIENCE, call.acknowledge_meanwhile)
    try:
        try:
            yield call
        except Damaged:
            raise
        except Stale as stale:
            await call.show(notices.where_it_stands(call.words, stale.table, call.person.id))
        except NotAGameChannel as refusal:
            await call.tell(lobby.wrong_channel(call.words, refusal.channels))
        except Refusal as refusal:
            await call.tell(notices.refused(call.words, refusal))
    except Exception as error:
        await _own_up(call, hall, error)
    finally:
        timer.cancel()
        await asyncio.gather(*call.under_way, return_exceptions=True)


async def _own_up(call: Call, hall: Hall, error: Exception) -> None:
    """The person and the log get the same reference."""
    reference, what = secrets.token_hex(3).upper(), await _what(call.interaction, hall)
    if isinstance(error, discord.NotFound) and error.code == _UNKNOWN_INTERACTION:
        _log.warning("%s was answered too late", what)
        return
    if isinstance(error, Unwritable):
        _log.error("%s was not stored: %s [reference %s]", what, error, reference)
        answer = notices.fault(call.words, f"notice-unwritable-{error.cause}", reference)
    elif isinstance(error, NETWORK_FAILURES):
        _log.warning("%s was not answered: %r [reference %s]", what, error, reference)
        answer = notices.fault(call.words, "notice-fault", reference)
    else:
        _log.error("%s failed [reference %s]", what, reference, exc_info=error)
        answer = notices.fault(call.words, "notice-fault", reference)
        if isinstance(error, Damaged):
            answer = notices.damaged(call.words, error.table_id, reference)
    with suppress(*NETWORK_FAILURES):
        await call.tell(answer)


async def _what(interaction: discord.Interaction, hall: Hall) -> str:
    """For the log. Keys and options are left out, since they can tell of a hand."""
    press = read_id(str(dict(interaction.data or {}).get("custom_id")))
    command = interaction.command
    what = f"/{command.qualified_name}" if command else f"the click {press and press.verb}"
    with suppress(Exception):  # the database may be the very thing that failed
        here = None if press else await hall.sights.table_in(interaction.channel_id or 0)
        if table_id := press.table if press else here and here.id:
            return f"Table {table_id}, move {await hall.sights.moves_made(table_id)}: {what}"
    return f"Channel {interaction.channel_id}: {what}"
