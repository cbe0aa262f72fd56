"""`/league`, and a league's buttons."""

from dataclasses import dataclass

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from clubs.leagues.entries import entrant_in
from clubs.leagues.plain import (
    FEWEST_ENTRANTS,
    MOST_ENTRANTS,
    MOST_ROUNDS,
    NAME_LENGTH,
    REASON_LENGTH,
    League,
    LeagueTerms,
    Stage,
)
from clubs.leagues.services import LeagueServices
from clubs.leagues.standings import with_standings
from cogs.channels import allows_threads, home_for_threads, thread_parent
from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, handles, suggesting
from cogs.interactions.rate_limits import Limit
from cogs.lobbies import venue
from cogs.translator import GAME_CHOICES, USUAL_GAME, choice
from inputs.leagues import game_number, league_named, one_line, places_typed
from inputs.names import matching
from render.messages import actions
from render.messages import league as messages
from render.messages.league_export import exported
from render.messages.league_parts import entrant_names, league_label, seated
from render.messages.message import Message
from render.messages.text import bold
from rules import Refusal
from tables import Servers
from tables.plain import Pace

_PACES = [choice(f"pace-{pace}", pace.value) for pace in Pace]
_MOST_LISTED = 100


@dataclass(eq=False)
class LeagueCog(commands.Cog):
    leagues: LeagueServices
    servers: Servers

    group = app_commands.Group(name="league", description="…")

    @suggesting
    async def _suggest(self, ctx: InteractionContext, typed: str) -> Suggestions:
        found = await self._in_sight(ctx)
        return matching(((league_label(ctx.words, one), f"#{one.id}") for one in found), typed)

    @suggesting
    async def _suggest_games(self, ctx: InteractionContext, typed: str) -> Suggestions:
        try:
            league = await self._find(ctx, ctx.interaction.namespace.league)
        except Refusal:
            return ()
        field = entrant_names(ctx.words, league)
        labels = (
            (f"#{game.number} {seated(ctx.words, field, game, game.places)}", str(game.number))
            for game in reversed(league.games)
            if game.places
        )
        return matching(labels, typed)

    @group.command()
    @app_commands.choices(game=GAME_CHOICES, pace=_PACES)
    @answered(Limit.NEW_THREAD)
    async def create(
        self,
        ctx: InteractionContext,
        name: Range[str, 1, NAME_LENGTH],
        game: str = USUAL_GAME,
        table_size: Range[int, 2, 5] = 4,
        pace: str = Pace.DAILY.value,
        rounds: Range[int, 1, MOST_ROUNDS] | None = None,
        sign_up_hours: Range[int, 1, 720] = 72,
        round_days: Range[int, 1, 365] | None = None,
        final: bool = False,
        most_entrants: Range[int, FEWEST_ENTRANTS, MOST_ENTRANTS] = MOST_ENTRANTS,
    ) -> None:
        await self._check_organiser(ctx)
        forum_id = await self._check_channel(ctx)
        terms = LeagueTerms(
            name=one_line(name),
            game_name=game,
            table_size=table_size,
            pace=Pace(pace),
            rounds=rounds or table_size,
            round_days=round_days,
            has_final=final,
            most_entrants=most_entrants,
        )
        await self.leagues.organising.create(
            venue(ctx), ctx.person.id, terms, sign_up_hours, forum_id
        )
        await ctx.answer_by_outbox()

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered(Limit.BOARD)
    async def show(self, ctx: InteractionContext, league: str | None = None) -> None:
        now = with_standings(await self._find(ctx, league))
        await ctx.tell(messages.standings(ctx.words, now, ctx.person.id, None))

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered()
    async def start(self, ctx: InteractionContext, league: str | None = None) -> None:
        await self.leagues.organising.start((await self._to_organise(ctx, league)).id)
        await ctx.tell(Message(ctx.words("league-starting")))

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered()
    async def withdraw(
        self,
        ctx: InteractionContext,
        person: discord.Member | discord.User,
        league: str | None = None,
    ) -> None:
        found = await self._find(ctx, league)
        if person.id == ctx.person.id:
            await self._leave(ctx, actions.LeaveLeague(found.id))
            return
        await self._check_organiser(ctx)
        await ctx.tell(messages.sure_to_withdraw(ctx.words, found, entrant_in(found, person.id)))

    @group.command()
    @app_commands.autocomplete(game=_suggest_games, league=_suggest)
    @answered(Limit.REPLACE)
    async def correct(
        self,
        ctx: InteractionContext,
        game: str,
        places: str,
        reason: Range[str, 1, REASON_LENGTH],
        league: str | None = None,
    ) -> None:
        found = await self._to_organise(ctx, league)
        result = game_number(game), places_typed(places), one_line(reason)
        await self.leagues.organising.correct(found.id, ctx.person.id, *result)
        await ctx.tell(Message(ctx.words("league-announced", channel=f"<#{found.channel_id}>")))

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered(Limit.MOVE_TABLE)
    async def move(self, ctx: InteractionContext, league: str | None = None) -> None:
        found = await self._to_organise(ctx, league)
        forum_id = await self._check_channel(ctx)
        await self.leagues.organising.move(found.id, ctx.person.id, ctx.channel_id, forum_id)
        await ctx.answer_by_outbox()

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered()
    async def cancel(self, ctx: InteractionContext, league: str | None = None) -> None:
        found = await self._to_organise(ctx, league)
        if found.is_over:
            raise Refusal("league-over")
        await ctx.tell(messages.sure_to_cancel(ctx.words, found))

    @group.command()
    @app_commands.autocomplete(league=_suggest)
    @answered(Limit.PRIVACY)
    async def export(self, ctx: InteractionContext, league: str | None = None) -> None:
        now = with_standings(await self._to_organise(ctx, league))
        await ctx.tell(exported(ctx.words, now))

    @handles(actions.JoinLeague, limit=Limit.SIGN_UP)
    async def _join(self, ctx: InteractionContext, action: actions.JoinLeague) -> None:
        league = await self._find(ctx, action.league)
        await self.leagues.entries.sign_up(league.id, ctx.person)
        await ctx.show(Message(ctx.words("league-signed-up", league=bold(league.terms.name))))

    @handles(actions.LeaveLeague)
    async def _leave(self, ctx: InteractionContext, action: actions.LeaveLeague) -> None:
        league = await self._find(ctx, action.league)
        entrant_in(league, ctx.person.id)
        if league.stage is Stage.PLAYING and not action.sure:
            await ctx.show(messages.sure_to_leave(ctx.words, league))
        else:
            await self.leagues.entries.leave(league.id, ctx.person.id)
            await ctx.show(Message(ctx.words("league-you-left", league=bold(league.terms.name))))

    @handles(actions.ShowLeague, limit=Limit.BOARD)
    async def _standings(self, ctx: InteractionContext, action: actions.ShowLeague) -> None:
        now = with_standings(await self._find(ctx, action.league))
        await ctx.show(messages.standings(ctx.words, now, ctx.person.id, action.page))

    @handles(actions.ShowLeagueGames, limit=Limit.BOARD)
    async def _games(self, ctx: InteractionContext, action: actions.ShowLeagueGames) -> None:
        league = await self._find(ctx, action.league)
        await ctx.show(messages.own_games(ctx.words, league, ctx.person.id))

    @handles(actions.WithdrawEntrant)
    async def _withdraw(self, ctx: InteractionContext, action: actions.WithdrawEntrant) -> None:
        league = await self._to_organise(ctx, action.league)
        await self.leagues.organising.withdraw(league.id, ctx.person.id, action.person)
        await ctx.show(Message(ctx.words("notice-done")))

    @handles(actions.CancelLeague)
    async def _cancel(self, ctx: InteractionContext, action: actions.CancelLeague) -> None:
        league = await self._to_organise(ctx, action.league)
        await self.leagues.organising.cancel(league.id, ctx.person.id)
        await ctx.show(Message(ctx.words("league-announced", channel=f"<#{league.channel_id}>")))

    async def _in_sight(self, ctx: InteractionContext) -> list[League]:
        leagues = await self.leagues.store.of_server(ctx.guild_id, _MOST_LISTED)
        return [league for league in leagues if _can_see(ctx, league)]

    async def _find(self, ctx: InteractionContext, which: int | str | None) -> League:
        """Clicked or typed. By default the one that goes on here, or else the last one here."""
        if isinstance(which, int):
            league = await self.leagues.store.load(which)
            if not _can_see(ctx, league):
                raise Refusal("no-such-league")
            return league
        leagues = await self._in_sight(ctx)
        if which is not None:
            return league_named(leagues, which)
        near = [league for league in leagues if _is_here(ctx, league)] or leagues
        if not near:
            raise Refusal("no-league")
        if sum(not league.is_over for league in near) > 1:
            raise Refusal("which-league")
        return near[0]

    async def _to_organise(self, ctx: InteractionContext, which: int | str | None) -> League:
        await self._check_organiser(ctx)
        return await self._find(ctx, which)

    async def _check_organiser(self, ctx: InteractionContext) -> None:
        user = ctx.interaction.user
        role = (await self.servers.settings(ctx.guild_id)).organiser_role
        has_role = role and isinstance(user, discord.Member) and user.get_role(role)
        if not (has_role or ctx.interaction.permissions.manage_events):
            raise Refusal("organisers-only")

    async def _check_channel(self, ctx: InteractionContext) -> int:
        """Returns the forum for its games, or 0."""
        in_forum = isinstance(thread_parent(ctx), discord.ForumChannel)
        if not (in_forum or allows_threads(ctx.interaction.channel)):
            raise Refusal("league-needs-channel")
        _, parent_id = await home_for_threads(ctx, self.servers)
        return 0 if parent_id == ctx.channel_id else parent_id


def _is_here(ctx: InteractionContext, league: League) -> bool:
    channel = ctx.interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    return league.channel_id == ctx.channel_id or parent_id in (
        league.channel_id,
        league.threads_in,
    )


def _can_see(ctx: InteractionContext, league: League) -> bool:
    """Its channel may be private. If that is gone, it may have been."""
    guild, user = ctx.interaction.guild, ctx.interaction.user
    if league.guild_id != ctx.guild_id or guild is None or not isinstance(user, discord.Member):
        return False
    is_theirs = user.id == league.organiser_id or league.index_of(user.id) is not None
    if is_theirs or _is_here(ctx, league):
        return True
    channel = guild.get_channel(league.channel_id) or guild.get_channel(league.forum_id)
    return (
        channel.permissions_for(user).view_channel
        if channel
        else user.guild_permissions.manage_guild
    )
