"""Taking a turn: the post's buttons, the private panel, and `/move`."""

from collections.abc import Mapping

import discord
from discord import app_commands

from cogs.base import Handler, Suggestions, TurnpostCog, suggested
from cogs.calls.call import Call, words_for
from cogs.calls.clicks import TICKED
from render import presenter_for
from render.messages import panel, requests
from render.messages.message import Press, Verb
from rules import Refusal
from tables import Stale
from tables.plain import Back, ByHand, Confirm, Open, Panel, Request, Table

_PLAIN_REQUESTS: Mapping[Verb, Request] = {
    Verb.BACK: Back(),
    Verb.BY_HAND: ByHand(),
    Verb.CONFIRM: Confirm(),
}


class Playing(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        steps = (Verb.CHOOSE, Verb.TICK, *_PLAIN_REQUESTS)
        return {
            Verb.BEGIN: self._begin,
            Verb.CONTINUE: self._continue,
            **dict.fromkeys(steps, self._step),
        }

    @app_commands.command()
    async def move(
        self, interaction: discord.Interaction, move: app_commands.Range[str, 1, 500]
    ) -> None:
        async with self.answering(interaction) as call:
            table = await self.table_here(call)
            at = await self.hall.turns.panel(table.id, call.person.id)
            if at is None:
                await self.say_where_it_stands(call, table, outdated=False)
                return
            try:
                request = requests.typed(call.words, at, move)
            except Refusal as refusal:
                await self._refuse(call, at, refusal)
            else:
                await self._take(call, at, request)

    @move.autocomplete("move")
    async def _suggest(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        table = await self.hall.sights.table_in(interaction.channel_id or 0)
        at = await self.hall.turns.panel(table.id, interaction.user.id) if table else None
        return suggested(requests.suggestions(words_for(interaction), at, typed) if at else ())

    async def _continue(self, call: Call, press: Press) -> None:
        await self.say_where_it_stands(call, await self.table_of(call, press), outdated=False)

    async def _begin(self, call: Call, press: Press) -> None:
        """A button of the post. The one that began the draft reopens it; another starts anew."""
        table, at = await self._where(call, press)
        if at is None or at.table.moment != press.moment:
            await self.say_where_it_stands(call, table, outdated=table.moment != press.moment)
            return
        sight = await self.hall.sights.sight(table.id, None, turns=range(0))
        request = requests.from_post(call.words, sight, press.key)
        # A button that only opens the panel chooses nothing, so it has no draft to replace.
        if at.opened_by == press.key or request == Open((), press.key):
            await call.show(panel.panel(call.words, at))
        else:
            await self._take(call, at, request, afresh=True)

    async def _step(self, call: Call, press: Press) -> None:
        """A control of the panel."""
        table, at = await self._where(call, press)
        if at is None or at.table.step != press.moment:
            await self.say_where_it_stands(call, table, outdated=True)
        elif press.verb is Verb.CHOOSE:
            await self._take(call, at, requests.from_panel(call.words, at, press.key))
        elif press.verb is Verb.TICK:
            ticked = press.key.split(TICKED)
            await self._take(call, at, requests.from_picker(call.words, at, ticked))
        else:
            await self._take(call, at, _PLAIN_REQUESTS[press.verb])

    async def _where(self, call: Call, press: Press) -> tuple[Table, Panel | None]:
        """The mover's click, which is most clicks, reads the table once."""
        # What follows would be deferred anyway, so that need not wait for the disk.
        call.acknowledge_meanwhile()
        at = await self.hall.turns.panel(press.table, call.person.id, call.guild_id)
        return at.table if at else await self.table_of(call, press), at

    async def _take(
        self, call: Call, at: Panel, request: Request | None, *, afresh: bool = False
    ) -> None:
        """`request` is None for a choice that is no longer on offer."""
        try:
            if request is None:
                raise Stale(at.table)
            after = await self.hall.turns.take_step(at, request, afresh=afresh)
        except Stale:
            await self.say_where_it_stands(call, at.table, outdated=True)
        except Refusal as refusal:
            await self._refuse(call, at, refusal)
        else:
            await self._show_outcome(call, at, after)

    async def _show_outcome(self, call: Call, before: Panel, after: Panel | None) -> None:
        self.poster.carry(before.table.id, call)
        on_post = call.interaction.message is not None and not call.on_private_message
        # A step that is played at once from the post, such as a draw, shows on the post itself.
        if after and not (on_post and after.opened_by is None):
            await call.show(panel.panel(call.words, after))
        elif call.interaction.message:
            await call.dismiss()
        else:
            turn = range(before.table.turn, before.table.turn + 1)
            sight = await self.hall.sights.sight(before.table.id, call.person.id, turn)
            await call.tell(panel.played(call.words, sight))

    async def _refuse(self, call: Call, at: Panel, refusal: Refusal) -> None:
        reason = presenter_for(at.table.game).explain(call.words, refusal)
        await call.show(panel.panel(call.words, at, reason))
