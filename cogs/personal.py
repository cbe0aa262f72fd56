"""`/notes` and `/settings`."""

from dataclasses import dataclass, replace
from typing import Any

from discord import app_commands
from discord.ext import commands

from cogs.interactions.context import InteractionContext
from cogs.interactions.decorators import Suggestions, answered, handles, suggesting
from cogs.interactions.finder import TableFinder
from cogs.translator import choice
from inputs.names import matching
from render import times
from render.messages import actions, personal
from tables import People
from tables.plain import TurnNotices


@dataclass(eq=False)
class PersonalCog(commands.Cog):
    finder: TableFinder
    people: People

    @app_commands.command()
    @answered()
    async def notes(self, ctx: InteractionContext, add: str | None = None) -> None:
        table, user_id = (await self.finder.find(ctx)).table, ctx.person.id
        if add:
            await self.people.write_notes(user_id, table.id, add, add=True)
        await ctx.tell(personal.notes(ctx.words, table, await self.people.notes(user_id, table.id)))

    @handles(actions.EditNotes)
    async def _edit_notes(self, ctx: InteractionContext, action: actions.EditNotes) -> None:
        table = (await self.finder.find(ctx, action.table)).table
        text = await self.people.notes(ctx.person.id, table.id)
        await ctx.ask(personal.notes_form(ctx.words, table, text))

    @handles(actions.SaveNotes)
    async def _save_notes(self, ctx: InteractionContext, action: actions.SaveNotes) -> None:
        table = (await self.finder.find(ctx, action.table)).table
        text = await self.people.write_notes(ctx.person.id, table.id, action.text, add=False)
        await ctx.show(personal.notes(ctx.words, table, text))

    @app_commands.command()
    @app_commands.choices(turn_notices=[choice(f"turn-notices-{w}", w.value) for w in TurnNotices])
    @answered()
    async def settings(
        self,
        ctx: InteractionContext,
        time_zone: str | None = None,
        quiet_hours: str | None = None,
        away_until: str | None = None,
        reminders_by_dm: bool | None = None,
        words_only: bool | None = None,
        turn_notices: str | None = None,
        digest_at: str | None = None,
    ) -> None:
        changes: dict[str, Any] = {}
        if time_zone is not None:
            changes["time_zone"] = times.read_zone(ctx.words, time_zone)
        if quiet_hours is not None:
            changes["quiet_hours"] = times.read_hours(ctx.words, quiet_hours)
        if away_until is not None:
            changes["away_until"] = times.read_day(ctx.words, away_until)
        if reminders_by_dm is not None:
            changes["reminders_by_dm"] = reminders_by_dm
        if words_only is not None:
            changes["words_only"] = words_only
        if digest_at is not None:
            if hours := times.read_times(ctx.words, digest_at):
                changes["digest_at"] = hours
            turn_notices = turn_notices or (TurnNotices.DIGEST if hours else TurnNotices.PING)
        if turn_notices is not None:
            changes["turn_notices"] = TurnNotices(turn_notices)
            changes |= {"digest_language": ctx.words.language, "dm_refused": False}
        if changes:
            await self.people.change_settings(ctx.person.id, lambda old: replace(old, **changes))
        await ctx.sent()  # so that the answer can tell of a direct message that was turned away
        await ctx.tell(personal.settings(ctx.words, await self.people.settings(ctx.person.id)))

    @settings.autocomplete("time_zone")
    @suggesting
    async def _suggest_zones(self, ctx: InteractionContext, typed: str) -> Suggestions:
        return matching(times.zone_labels(ctx.words), typed.replace("_", " "))

    @settings.autocomplete("away_until")
    @suggesting
    async def _suggest_days(self, ctx: InteractionContext, typed: str) -> Suggestions:
        days = await self.people.days_one_can_be_away(ctx.person.id)
        labelled = ((f"{personal.day(ctx.words, day)} ({day})", str(day)) for day in days)
        return matching([(ctx.words("settings-off"), times.OFF), *labelled], typed)
