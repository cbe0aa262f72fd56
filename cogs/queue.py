"""`/queue`, and the answers to a match."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from clubs.queue.plain import PATIENCE, PLAYER_COUNTS, MatchStage, Place, Wishes
from clubs.queue.seeking import Seeking
from cogs.channels import home_for_threads
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import answered, handles
from cogs.interactions.rate_limits import Limit
from cogs.translator import GAME_CHOICES, choice
from render.messages import actions, queue
from render.messages.message import Message
from rules import GAMES
from tables import Servers
from tables.plain import Pace

_PACES = [choice(f"pace-{pace}", pace.value) for pace in PATIENCE]
_FEWEST, _MOST = PLAYER_COUNTS[0], PLAYER_COUNTS[-1]


@dataclass(eq=False)
class QueueCog(commands.Cog):
    seeking: Seeking
    servers: Servers

    @app_commands.command(name="queue")
    @app_commands.choices(game=GAME_CHOICES, pace=_PACES)
    @answered(Limit.SIGN_UP)
    async def seek(
        self,
        ctx: InteractionContext,
        game: str | None = None,
        players: Range[int, _FEWEST, _MOST] | None = None,
        pace: str | None = None,
        avoid: discord.Member | discord.User | None = None,
    ) -> None:
        if avoid:
            await self.seeking.avoid(ctx.person.id, avoid.id, on=True)
            await ctx.tell(queue.avoiding(ctx.words, avoid.id, on=True))
        if game or players or pace:
            games = (game,) if game else tuple(GAMES)
            counts = (players,) if players else PLAYER_COUNTS
            await self._enter(ctx, Wishes(games, counts, Pace(pace or Pace.DAILY)))
        elif not avoid:
            await self._show(ctx)

    @handles(actions.ShowQueue)
    async def _open(self, ctx: InteractionContext, _: actions.ShowQueue) -> None:
        await self._show(ctx)

    @handles(actions.ChooseWishes)
    async def _choose(self, ctx: InteractionContext, action: actions.ChooseWishes) -> None:
        await self._show(ctx, _wishes(action))

    @handles(actions.EnterQueue, limit=Limit.SIGN_UP)
    async def _enter_chosen(self, ctx: InteractionContext, action: actions.EnterQueue) -> None:
        await self._enter(ctx, _wishes(action))

    @handles(actions.LeaveQueue)
    async def _leave(self, ctx: InteractionContext, _: actions.LeaveQueue) -> None:
        await self.seeking.leave(ctx.guild_id, ctx.person.id)
        await ctx.show(Message(ctx.words("queue-left")))

    @handles(actions.AnswerMatch)
    async def _answer(self, ctx: InteractionContext, action: actions.AnswerMatch) -> None:
        yes = action.answer is actions.Answer.YES
        match = await self.seeking.answer(ctx.guild_id, ctx.person, action.match, yes=yes)
        if not yes:
            await ctx.show(Message(ctx.words("queue-left")))
        elif not ctx.on_private_message:
            await ctx.acknowledge()
        elif match.stage is MatchStage.ASKING:
            await self._show(ctx)
        else:
            await ctx.show(queue.proposal(ctx.words, match, ()))

    @handles(actions.StopAvoiding)
    async def _stop_avoiding(self, ctx: InteractionContext, action: actions.StopAvoiding) -> None:
        await self.seeking.avoid(ctx.person.id, action.person, on=False)
        await ctx.show(queue.avoiding(ctx.words, action.person, on=False))

    async def _enter(self, ctx: InteractionContext, wishes: Wishes) -> None:
        place = Place(*await home_for_threads(ctx, self.servers), ctx.words.language)
        await self.seeking.enter(ctx.guild_id, ctx.person, wishes, place)
        await self._show(ctx)

    async def _show(self, ctx: InteractionContext, draft: Wishes | None = None) -> None:
        view = await self.seeking.view(ctx.guild_id, ctx.person.id)
        await ctx.show(queue.panel(ctx.words, view, draft))


def _wishes(action: actions.ChooseWishes) -> Wishes:
    """Where nothing is chosen, anything will do."""
    games = tuple(name for name in GAMES if name in action.games)
    counts = tuple(count for count in PLAYER_COUNTS if str(count) in action.counts)
    return Wishes(games or tuple(GAMES), counts or PLAYER_COUNTS, action.pace)
