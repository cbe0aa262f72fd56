"""The one way in for every command and click, which sees to it that each is answered in time."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

import discord
from discord import app_commands

from clubs.names import Names
from cogs.interactions.context import InteractionContext
from cogs.interactions.faults import explained
from cogs.interactions.rate_limits import Limit, RateLimiter
from cogs.permissions import invite_link
from cogs.rendering.pool import RenderPool
from cogs.tuning import DiscordTuning
from inputs.ids import read_id
from render.messages.actions import Action
from render.messages.message import Message
from rules import Refusal
from tables import Core, People
from tables.plain import Person

Work = Callable[[InteractionContext], Awaitable[None]]
Handler = Callable[[InteractionContext, Any], Awaitable[None]]

WITHOUT_THE_BOT = "without the bot"
"""Among a command's `extras`: it is answered even on a server that the bot is not on."""
_CLICKS = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_CLOSING_SECONDS = 5


class Router:
    def __init__(
        self, core: Core, people: People, names: Names, pool: RenderPool, tuning: DiscordTuning
    ) -> None:
        self._core = core
        self._names = names
        self._tuning = tuning
        self._limiter = RateLimiter(core.now)
        self._handlers: dict[type[Action], tuple[Handler, Limit | None]] = {}
        self._in_flight: dict[asyncio.Task[Any], InteractionContext] = {}
        self._closed = False
        self.context_for = partial(InteractionContext, pool=pool, people=people)

    @staticmethod
    def of(interaction: discord.Interaction) -> "Router":
        """For a command that `admit` has let in."""
        router: Router = interaction.extras[Router]
        return router

    def route(self, kind: type[Action], handler: Handler, limit: Limit | None) -> None:
        self._handlers[kind] = handler, limit

    def current(self) -> InteractionContext | None:
        """The interaction that the calling task is answering."""
        task = asyncio.current_task()
        return self._in_flight.get(task) if task else None

    async def admit(self, interaction: discord.Interaction, /) -> bool:
        """The command tree's check. Suggestions stop without a word."""
        interaction.extras[Router] = self
        return not (self._closed and interaction.type is discord.InteractionType.autocomplete)

    async def on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError, /
    ) -> None:
        """For what fails before a command's own code runs."""

        async def fail(ctx: InteractionContext) -> None:
            match error:
                case app_commands.TransformerError(type=discord.AppCommandOptionType.user):
                    if ctx.is_direct:
                        raise Refusal("alone-in-direct-messages")
                    raise Refusal("not-on-server", name=error.value.display_name)
                case app_commands.CommandNotFound() | app_commands.CommandSignatureMismatch():
                    raise Refusal("command-changed")
            raise error

        if interaction.type is discord.InteractionType.application_command:
            await self.answer(interaction, fail)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """A listener, not `DynamicItem`: that leaves a button since removed without any answer."""
        if interaction.type not in _CLICKS:
            return
        if action := _action_in(interaction.data or {}):
            handler, limit = self._handlers[type(action)]
            await self.answer(interaction, lambda ctx: handler(ctx, action), limit)
        else:
            await self.answer(interaction, partial(_say, "notice-unknown-button"))

    async def answer(
        self, interaction: discord.Interaction, work: Work, limit: Limit | None = None
    ) -> None:
        ctx, task = self.context_for(interaction), asyncio.current_task()
        assert task is not None
        if self._closed:
            work = partial(_say, "notice-stopping")
        elif _lacks_the_bot(interaction):
            work = partial(_say, "notice-not-invited", link=invite_link(interaction.application_id))
        elif limit and self._tuning.rate_limited and not self._limiter.allows(ctx.person.id, limit):
            work = partial(_say, "notice-too-often", most=limit.most_a_minute)
        loop = asyncio.get_running_loop()
        deferral = loop.call_later(self._tuning.patience_seconds, ctx.acknowledge_meanwhile)
        self._in_flight[task] = ctx
        try:
            async with explained(ctx, self._core):
                await self._note_names(ctx)
                await work(ctx)
        finally:
            deferral.cancel()
            await ctx.finish()
            del self._in_flight[task]

    async def _note_names(self, ctx: InteractionContext) -> None:
        """An interaction brings its sender's present name, and that of any member in an option."""
        if self._closed:
            return
        options = ctx.interaction.namespace if ctx.interaction.command else ()
        named = (Person(m.id, m.display_name) for _, m in options if isinstance(m, discord.Member))
        for person in (ctx.person, *named):
            await self._names.note(ctx.guild_id, person)

    async def close(self) -> None:
        """Wait for those in flight. Only a film or a review takes long enough to be cut short."""
        self._closed = True
        if self._in_flight:
            _, late = await asyncio.wait(self._in_flight, timeout=_CLOSING_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)


def _lacks_the_bot(interaction: discord.Interaction) -> bool:
    """Discord's Add App button can give a server the commands alone."""
    command, guild_id = interaction.command, interaction.guild_id
    if command is None or guild_id is None or command.extras.get(WITHOUT_THE_BOT):
        return False
    return interaction.client.get_guild(guild_id) is None


def _action_in(data: Mapping[str, Any]) -> Action | None:
    keys = data.get("values")
    if "components" in data:
        keys = [data["components"][0]["component"].get("value") or ""]
    return read_id(str(data.get("custom_id")), keys)


async def _say(key: str, ctx: InteractionContext, **values: int | str) -> None:
    await ctx.tell(Message(ctx.words(key, **values)))
