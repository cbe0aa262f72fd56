"""What a person is told when their request is refused, or fails."""

import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import discord

from cogs.errors import NETWORK_FAILURES, Code
from cogs.interactions.context import InteractionContext
from inputs.ids import read_id, tag_of
from render.messages import lobby, notices
from render.messages.message import Message
from rules import Refusal
from tables import Core, Damaged, NotAGameChannel, Stale, Unwritable

_log = logging.getLogger("turnpost.interactions")


class Ambiguous(Exception):
    """A request could mean several things, which this message offers."""

    def __init__(self, question: Message) -> None:
        self.question = question


@asynccontextmanager
async def explained(ctx: InteractionContext, core: Core) -> AsyncIterator[None]:
    try:
        try:
            yield
        except Damaged:
            raise
        except Ambiguous as several:
            await ctx.tell(several.question)
        except Stale as stale:
            await ctx.show(notices.where_it_stands(ctx.words, stale.table, ctx.person.id))
        except NotAGameChannel as refusal:
            await ctx.tell(lobby.wrong_channel(ctx.words, refusal.channels))
        except Refusal as refusal:
            await ctx.tell(notices.refused(ctx.words, refusal))
    except Exception as error:
        await _own_up(ctx, error, await _what(ctx, core))


async def _own_up(ctx: InteractionContext, error: Exception, what: str) -> None:
    """The person and the log get the same reference."""
    reference = secrets.token_hex(3).upper()
    if isinstance(error, discord.NotFound) and error.code == Code.UNKNOWN_INTERACTION:
        _log.warning("%s was answered too late", what)
        return
    answer = notices.fault(ctx.words, "notice-fault", reference)
    if isinstance(error, Unwritable):
        _log.error("%s was not stored: %s [reference %s]", what, error, reference)
        answer = notices.fault(ctx.words, f"notice-unwritable-{error.cause}", reference)
    elif isinstance(error, NETWORK_FAILURES):
        _log.warning("%s was not answered: %r [reference %s]", what, error, reference)
    else:
        _log.error("%s failed [reference %s]", what, reference, exc_info=error)
        if isinstance(error, Damaged):
            answer = notices.damaged(ctx.words, error.table_id, reference)
    with suppress(*NETWORK_FAILURES):
        await ctx.tell(answer)


async def _what(ctx: InteractionContext, core: Core) -> str:
    """For the log. Keys and options are left out, since they can tell of a hand."""
    data, command = dict(ctx.interaction.data or {}), ctx.interaction.command
    action = read_id(str(data.get("custom_id")), data.get("values"))  # type: ignore[arg-type]
    what = f"/{command.qualified_name}" if command else f"the click {action and tag_of(action)}"
    with suppress(Exception):  # the database may be the very thing that failed
        here = None if action else await core.store.load_in(ctx.channel_id)
        if table_id := here.table.id if here else getattr(action, "table", 0):
            return f"Table {table_id}, move {await core.store.count_moves(table_id)}: {what}"
    return f"Channel {ctx.channel_id}: {what}"
