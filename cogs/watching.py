"""`/watch`, `/replay` and the animated replay."""

from collections.abc import AsyncIterator, Mapping

import discord
from discord import app_commands

from cogs.base import Handler, Services, TurnpostCog
from cogs.calls.call import Call
from cogs.calls.ids import read_number
from cogs.posting.places import lacking_in
from render.messages import questions, watching
from render.messages.message import Message, Press, Verb
from render.messages.parts import words_at
from rules import Refusal

_MOST_FILMS_WAITING = 3


class Watching(TurnpostCog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._filming_for: set[int] = set()

    def handlers(self) -> Mapping[Verb, Handler]:
        return {
            Verb.REPLAY: self._replay_clicked,
            Verb.FILM: self._film,
            Verb.WATCH: self._host_answered,
            Verb.UNWATCH: self._stop,
        }

    @app_commands.command()
    async def replay(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            table, _ = await self.table_in_sight(call, begun=True)
            sights = await self.hall.history.turns(table.id)
            await call.tell(watching.replay(call.words, sights, None))

    @app_commands.command()
    async def watch(
        self, interaction: discord.Interaction, channel: discord.TextChannel | None = None
    ) -> None:
        async with self.answering(interaction) as call:
            if channel is None:
                await self._list_mirrors(call)
                return
            table = await self.table_here(call)
            if not _manages(call, channel.id):
                raise Refusal("watch-needs-right")
            if lacking_in(channel):
                raise Refusal("watch-cannot-post")
            if await self.hall.mirrors.ask(table, channel.id, call.person.id):
                await call.say_aloud(
                    Message(words_at(table)("watch-begun", channel=channel.mention))
                )
            else:
                await self.ask_aloud(
                    call,
                    questions.may_we_watch(words_at(table), table, call.person.name, channel.id),
                )

    async def _replay_clicked(self, call: Call, press: Press) -> None:
        table, _ = await self.table_in_sight_of(call, press)
        sights = await self.hall.history.turns(table.id)
        turn = read_number(press.key.partition("=")[0]) if press.key else None
        await call.show(watching.replay(call.words, sights, turn))

    async def _film(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        if not table.is_over:
            raise Refusal("no-film-yet")
        if call.person.id in self._filming_for or len(self._filming_for) >= _MOST_FILMS_WAITING:
            raise Refusal("film-busy")

        async def steps() -> AsyncIterator[Message]:
            yield Message(call.words("film-wait"))
            yield watching.animated(call.words, await self.hall.history.turns(table.id))

        self._filming_for.add(call.person.id)
        try:
            await call.tell_in_steps(steps())
        finally:
            self._filming_for.remove(call.person.id)

    async def _host_answered(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        number, _, answer = press.key.partition("=")
        channel_id, allows = read_number(number), answer == questions.YES
        await self.hall.mirrors.answer(table, channel_id, call.person.id, allows=allows)
        outcome = "watch-begun" if allows else "watch-refused"
        await call.rewrite(Message(words_at(table)(outcome, channel=f"<#{channel_id}>")))

    async def _stop(self, call: Call, press: Press) -> None:
        table = await self.hall.sights.table(press.table, call.guild_id)
        channel_id = read_number(press.key)
        if not (table.gives_a_say(call.person_at(table)) or _manages(call, channel_id)):
            raise Refusal("watch-needs-right")
        await self.hall.mirrors.stop(table.id, channel_id)
        await self._list_mirrors(call)

    async def _list_mirrors(self, call: Call) -> None:
        here = await self.hall.sights.table_in(call.channel_id)
        found = await self.hall.mirrors.touching(call.channel_id, here)
        await call.show(watching.mirrors(call.words, found))


def _manages(call: Call, channel_id: int) -> bool:
    guild, user = call.interaction.guild, call.interaction.user
    channel = guild.get_channel(channel_id) if guild else None
    if channel is None or not isinstance(user, discord.Member):
        return False
    return channel.permissions_for(user).manage_channels
