"""`/game export` and `/game import`."""

from collections.abc import Mapping

import aiohttp
import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.base import Handler, Subcommands, TurnpostCog
from cogs.calls.call import Call
from render import presenter_for
from render.messages import watching
from render.messages.message import Message, Press, Verb
from render.messages.text import escaped, lines
from rules import MAX_RECORD_BYTES, BadFile, BadSetup, Record, Refusal, find_game, read_record
from tables import BadMove
from tables.plain import Table


class Records(TurnpostCog):
    def game_commands(self) -> Subcommands:
        return {"export": self.export, "import": self.import_record}

    def handlers(self) -> Mapping[Verb, Handler]:
        return {Verb.EXPORT: self._export_clicked}

    async def export(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await self._export(call, await self.table_here(call, begun=True))

    async def _export_clicked(self, call: Call, press: Press) -> None:
        await self._export(call, await self.table_of(call, press))

    async def _export(self, call: Call, table: Table) -> None:
        record = await self.hall.history.record(table.id)
        await call.tell(watching.exported(call.words, table, record))

    async def import_record(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        move: app_commands.Range[int, 0, 10_000] | None = None,
        seat: app_commands.Range[int, 1, 9] | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            await self.places.check_admits(call)
            record = await _fetch(file, move)
            where, pace = (call.guild_id, call.channel_id), self.places.usual_pace
            try:
                table = await self.hall.lobby.open_record(
                    *where, call.person, record, pace, call.words.language, seat
                )
            except (BadMove, BadSetup, BadFile) as refusal:
                await call.tell(_explained(call, record, refusal))
            else:
                await self.announce_lobby(call, table)


async def _fetch(file: discord.Attachment, moves: int | None) -> Record:
    """The file's record, up to that many moves."""
    if file.size > MAX_RECORD_BYTES:
        raise BadFile("record-too-large", mebibytes=MAX_RECORD_BYTES >> 20)
    try:
        record = read_record(await file.read())
    except (discord.HTTPException, aiohttp.ClientError):
        raise Refusal("record-not-fetched") from None
    if moves is not None and moves > len(record.moves):
        raise Refusal("record-too-short", count=len(record.moves))
    return replace(record, moves=record.moves[:moves])


def _explained(call: Call, record: Record, refusal: Refusal) -> Message:
    """In the words of the record's own game."""
    explain = presenter_for(find_game(record.game)).explain
    refusals = [refusal, refusal.reason] if isinstance(refusal, BadMove) else [refusal]
    return Message(lines(escaped(explain(call.words, each)) for each in refusals))
