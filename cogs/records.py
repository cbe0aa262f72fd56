"""`/game export` and `/game import`."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from cogs.channels import check_admits
from cogs.errors import NETWORK_FAILURES
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, game_command, handles
from cogs.interactions.finder import TableFinder
from cogs.interactions.rate_limits import Limit
from cogs.lobbies import venue
from render import presenter_for
from render.messages import actions, replays
from render.messages.message import Message
from render.messages.text import escaped, lines
from rules import MAX_RECORD_BYTES, BadFile, BadSetup, Record, Refusal, find_game, read_record
from tables import BadMove, LoadedTable, Servers
from tables.life.openings import Openings
from tables.looking.history import History


@dataclass(eq=False)
class RecordCog(commands.Cog):
    finder: TableFinder
    history: History
    openings: Openings
    servers: Servers

    @game_command("export")
    @answered()
    async def export(self, ctx: InteractionContext) -> None:
        await self._export(ctx, await self.finder.find(ctx, begun=True))

    @handles(actions.ExportRecord)
    async def _export_clicked(self, ctx: InteractionContext, action: actions.ExportRecord) -> None:
        await self._export(ctx, await self.finder.find(ctx, action.table))

    async def _export(self, ctx: InteractionContext, loaded: LoadedTable) -> None:
        record = await self.history.record(loaded)
        await ctx.tell(replays.exported(ctx.words, loaded.table, record))

    @game_command("import")
    @answered(Limit.IMPORT)
    async def import_record(
        self,
        ctx: InteractionContext,
        file: discord.Attachment,
        move: app_commands.Range[int, 0, 10_000] | None = None,
        seat: app_commands.Range[int, 1, 9] | None = None,
    ) -> None:
        await check_admits(ctx, self.servers)
        record = await _fetch(file, move)
        try:
            await self.openings.from_record(venue(ctx), ctx.person, record, seat)
        except (BadMove, BadSetup, BadFile) as refusal:
            await ctx.tell(_explained(ctx, record, refusal))
        else:
            await ctx.answer_by_outbox("lobby-opened")


async def _fetch(file: discord.Attachment, moves: int | None) -> Record:
    """The file's record, up to that many moves."""
    if file.size > MAX_RECORD_BYTES:
        raise BadFile("record-too-large", mebibytes=MAX_RECORD_BYTES >> 20)
    try:
        record = read_record(await file.read())
    except NETWORK_FAILURES:
        raise Refusal("record-not-fetched") from None
    if moves is not None and moves > len(record.moves):
        raise Refusal("record-too-short", count=len(record.moves))
    return replace(record, moves=record.moves[:moves])


def _explained(ctx: InteractionContext, record: Record, refusal: Refusal) -> Message:
    """In the words of the record's own game."""
    explain = presenter_for(find_game(record.game)).explain
    refusals = [refusal, refusal.reason] if isinstance(refusal, BadMove) else [refusal]
    return Message(lines(escaped(explain(ctx.words, each)) for each in refusals))
