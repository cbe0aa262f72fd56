"""How a cog's methods become commands, suggestions and the answers to clicks."""

import inspect
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from functools import wraps
from itertools import islice
from typing import Any, Concatenate, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.rate_limits import Limit
from cogs.interactions.router import Router
from render.menu import LIST_LENGTH
from render.messages.actions import Action
from render.messages.message import OPTION_LENGTH
from render.messages.text import clipped

Cog = TypeVar("Cog", bound=commands.Cog)
Kind = TypeVar("Kind", bound=Action)
Method = TypeVar("Method")
Options = ParamSpec("Options")

Suggestions = Iterable[tuple[str, str]]
"""(label, value) pairs, the likeliest first."""
_Choices = list[app_commands.Choice[str]]
_Command = Callable[Concatenate[Cog, InteractionContext, Options], Awaitable[None]]
_Callback = Callable[Concatenate[Cog, discord.Interaction, Options], Coroutine[Any, Any, None]]
_Handler = Callable[[Cog, InteractionContext, Kind], Awaitable[None]]
_ROUTE, _SUBCOMMAND = "turnpost_route", "turnpost_subcommand"


def answered(
    limit: Limit | None = None,
) -> Callable[[_Command[Cog, Options]], _Callback[Cog, Options]]:
    """A command's body, which the router runs."""

    def decorate(body: _Command[Cog, Options]) -> _Callback[Cog, Options]:
        @wraps(body)
        async def callback(
            cog: Cog, interaction: discord.Interaction, /, *args: Options.args, **kw: Options.kwargs
        ) -> None:
            router = Router.of(interaction)
            await router.answer(interaction, lambda ctx: body(cog, ctx, *args, **kw), limit)

        return callback

    return decorate


def suggesting(
    body: Callable[[Cog, InteractionContext, str], Awaitable[Suggestions]],
) -> Callable[[Cog, discord.Interaction, str], Coroutine[Any, Any, _Choices]]:
    @wraps(body)
    async def callback(cog: Cog, interaction: discord.Interaction, typed: str) -> _Choices:
        pairs = await body(cog, Router.of(interaction).context_for(interaction), typed)
        return [
            app_commands.Choice(name=clipped(label, OPTION_LENGTH), value=value)
            for label, value in islice(pairs, LIST_LENGTH)
        ]

    return callback


def handles(
    *kinds: type[Kind], limit: Limit | None = None
) -> Callable[[_Handler[Cog, Kind]], _Handler[Cog, Kind]]:
    return _marking(_ROUTE, (kinds, limit))


def game_command(name: str) -> Callable[[Method], Method]:
    """A subcommand of `/game`, which several cogs share."""
    return _marking(_SUBCOMMAND, name)


def register(cog: commands.Cog, router: Router, game: app_commands.Group) -> None:
    for method, (kinds, limit) in _marked(cog, _ROUTE):
        for kind in kinds:
            router.route(kind, method, limit)
    for method, name in _marked(cog, _SUBCOMMAND):
        game.command(name=name)(method)


def _marking(mark: str, value: object) -> Callable[[Method], Method]:
    def decorate(method: Method) -> Method:
        setattr(method, mark, value)
        return method

    return decorate


def _marked(cog: commands.Cog, mark: str) -> Iterator[tuple[Any, Any]]:
    for name, function in vars(type(cog)).items():
        if inspect.isfunction(function) and hasattr(function, mark):
            yield getattr(cog, name), getattr(function, mark)
