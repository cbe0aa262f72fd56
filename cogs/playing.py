"""Taking a turn: the post's buttons, the private panel, and `/move`."""

import asyncio
from dataclasses import dataclass
from typing import get_args

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, handles, suggesting
from cogs.interactions.finder import TableFinder
from inputs import turns as inputs
from render import Words
from render.messages import actions, inbox, notices, orders, panel
from render.messages.message import Message
from rules import Refusal
from tables import Halts, LoadedTable, Stale, TableStore
from tables.autoplay import Autoplay
from tables.looking.snapshots import Snapshots
from tables.orders.giving import misses_usual_order
from tables.plain import Back, Begin, ByHand, Confirm, Open, Panel, Revise, StartOver, TurnInput
from tables.play.turns import Turns
from tables.refusals import WouldDropWork

_Step = (
    actions.ChooseStep
    | actions.TickItems
    | actions.StepBack
    | actions.GoByHand
    | actions.RestartTurn
    | actions.ConfirmTurn
    | actions.FollowHint
)


@dataclass(eq=False)
class PlayCog(commands.Cog):
    finder: TableFinder
    turns: Turns
    snapshots: Snapshots
    halts: Halts
    store: TableStore
    autoplay: Autoplay

    @app_commands.command()
    @answered()
    async def move(self, ctx: InteractionContext, move: app_commands.Range[str, 1, 500]) -> None:
        loaded = await self.finder.find(ctx)
        at = await self.turns.panel(loaded, ctx.person.id)
        if at is None:
            await self._say_where_it_stands(ctx, loaded, outdated=False)
            return
        await _say_why_called(ctx, loaded, at)
        try:
            step = inputs.typed(ctx.words, at, move)
        except Refusal as refusal:
            await _refuse(ctx, at, refusal)
        else:
            await self._take(ctx, loaded, at, step)

    @move.autocomplete("move")
    @suggesting
    async def _suggest(self, ctx: InteractionContext, typed: str) -> Suggestions:
        loaded = await self.finder.here(ctx)
        at = await self.turns.panel(loaded, ctx.person.id) if loaded else None
        return await asyncio.to_thread(inputs.suggestions, ctx.words, at, typed) if at else ()

    @handles(actions.ContinueTurn)
    async def _continue(self, ctx: InteractionContext, action: actions.ContinueTurn) -> None:
        loaded = await self.finder.find(ctx, action.table)
        await self._say_where_it_stands(ctx, loaded, outdated=False)

    @handles(actions.BeginTurn)
    async def _begin(self, ctx: InteractionContext, action: actions.BeginTurn) -> None:
        """A button of the post."""
        loaded, at = await self._where(ctx, action)
        outdated = loaded.table.moment != action.moment
        if at is None or outdated:
            await self._say_where_it_stands(ctx, loaded, outdated=outdated)
            return
        await _say_why_called(ctx, loaded, at)
        step = inputs.from_post(ctx.words, loaded.seen_by(None), action.choice)
        # A button that only opens the panel chooses nothing, so it has no draft to replace.
        if at.opened_by == action.choice or step == Open((), action.choice):
            await ctx.show(panel.panel(ctx.words, at))
        else:
            await self._take(ctx, loaded, at, step and Begin(step))

    @handles(*get_args(_Step))
    async def _step(self, ctx: InteractionContext, action: _Step) -> None:
        """A control of the panel, or of a hint."""
        loaded, at = await self._where(ctx, action)
        if at is None or at.table.step != action.step:
            await self._say_where_it_stands(ctx, loaded, outdated=True)
        elif isinstance(action, actions.FollowHint) and action.kept is not None:
            earlier = await self.turns.panel(loaded, ctx.person.id, action.kept)
            step = earlier and inputs.from_hint(ctx.words, earlier, action.move)
            await self._take(ctx, loaded, at, Revise(step, action.kept) if step else None)
        else:
            await self._take(ctx, loaded, at, _input_for(ctx.words, at, action))

    async def _where(
        self, ctx: InteractionContext, action: actions.TableAction
    ) -> tuple[LoadedTable, Panel | None]:
        # What follows would be deferred anyway, so that need not wait for the disk.
        ctx.acknowledge_meanwhile()
        loaded = await self.finder.find(ctx, action.table)
        return loaded, await self.turns.panel(loaded, ctx.person.id)

    async def _take(
        self,
        ctx: InteractionContext,
        loaded: LoadedTable,
        at: Panel,
        step: TurnInput | None,
    ) -> None:
        """`step` is None for a choice that is no longer on offer."""
        try:
            if step is None:
                raise Stale(at.table)
            loaded, after = await self.turns.take_step(loaded, ctx.person, step)
        except Stale:
            loaded = await self.finder.find(ctx, at.table.id)
            await self._say_where_it_stands(ctx, loaded, outdated=True)
        except Refusal as refusal:
            await _refuse(ctx, at, refusal)
        else:
            await self._show_outcome(ctx, loaded, at.table.turn, after)

    async def _show_outcome(
        self, ctx: InteractionContext, loaded: LoadedTable, turn: int, after: Panel | None
    ) -> None:
        on_post = ctx.interaction.message is not None and not ctx.on_private_message
        # A step that is played at once from the post, such as a draw, shows on the post itself.
        if after and not (on_post and after.opened_by is None):
            await ctx.show(panel.panel(ctx.words, after))
        elif after:
            await ctx.dismiss()
        else:
            await self._close_turn(ctx, loaded, turn)

    async def _close_turn(self, ctx: InteractionContext, loaded: LoadedTable, turn: int) -> None:
        """In the table's channel its post tells all, unless a turn waits at another table."""
        words, user_id, table = ctx.words, ctx.person.id, loaded.table
        elsewhere = table.channel_id != ctx.channel_id
        if elsewhere:
            # The turn may come straight back, and whoever has just clicked gets no ping.
            await self.autoplay.idle_at(table.id)
        # Where their next turn is moments away, an offer after each would only pile up.
        stays = not elsewhere and table.is_running and (table.is_solo or table.is_gathered)
        turns = [] if stays else await self.store.turns_waiting(user_id)
        waiting = [other for other in turns if elsewhere or other.id != table.id]
        if misses_usual_order(loaded, ctx.person):
            done = orders.offered_again(words, table)
        elif ctx.interaction.message and not (elsewhere or waiting):
            await ctx.dismiss()
            return
        else:
            played = await self.snapshots.of(loaded, user_id, range(turn, turn + 1))
            done = panel.played(words, played)
        await ctx.show(inbox.with_next(words, done, waiting) if elsewhere or waiting else done)

    async def _say_where_it_stands(
        self, ctx: InteractionContext, loaded: LoadedTable, *, outdated: bool
    ) -> None:
        """The mover gets their panel, and anyone else a word on whose turn it is."""
        words, table, user_id = ctx.words, loaded.table, ctx.person.id
        if at := await self.turns.panel(loaded, user_id):
            await ctx.show(panel.panel(words, at, words("panel-outdated") if outdated else ""))
        else:
            await ctx.show(
                notices.where_it_stands(words, table, user_id, to_move=True, outdated=outdated)
            )
        await self.halts.try_again(loaded, ctx.channel_id)


def _input_for(words: Words, at: Panel, action: _Step) -> TurnInput | None:
    match action:
        case actions.ChooseStep(choice=choice):
            return inputs.from_panel(words, at, choice)
        case actions.TickItems(items=items):
            return inputs.from_picker(words, at, items)
        case actions.FollowHint(move=move):
            return inputs.from_hint(words, at, move)
        case actions.StepBack():
            return Back()
        case actions.GoByHand():
            return ByHand()
        case actions.RestartTurn():
            return StartOver()
        case actions.ConfirmTurn():
            return Confirm()


async def _say_why_called(ctx: InteractionContext, loaded: LoadedTable, at: Panel) -> None:
    """The first press of a turn is the first chance to say it in private."""
    why = orders.called(ctx.words, loaded.orders_of(at.seat).called)
    pressed = ctx.interaction.message
    if why and not (pressed and why in pressed.content):
        await ctx.tell(Message(why))


async def _refuse(ctx: InteractionContext, at: Panel, refusal: Refusal) -> None:
    offers_restart = isinstance(refusal, WouldDropWork)
    await ctx.show(panel.refused(ctx.words, at, refusal, offers_restart=offers_restart))
