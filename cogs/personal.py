"""`/games`, `/notes` and `/settings`."""

from collections.abc import Mapping
from typing import Any

import discord
from discord import app_commands

from cogs.base import Handler, Suggestions, TurnpostCog, suggested
from cogs.calls.call import Call, words_for
from cogs.calls.ids import read_number
from render import times
from render.messages import personal
from render.messages.message import Press, Verb


class Personal(TurnpostCog):
    def handlers(self) -> Mapping[Verb, Handler]:
        return {
            Verb.GAMES: self._list_games,
            Verb.NOTES: self._edit_notes,
            Verb.SAVE_NOTES: self._save_notes,
        }

    @app_commands.command()
    async def games(self, interaction: discord.Interaction) -> None:
        async with self.answering(interaction) as call:
            await self._list_games(call, Press(Verb.GAMES))

    @app_commands.command()
    async def notes(self, interaction: discord.Interaction, add: str | None = None) -> None:
        async with self.answering(interaction) as call:
            table, people = await self.table_here(call), self.hall.people
            if add:
                await people.write_notes(call.person.id, table.id, add, add=True)
            await call.tell(
                personal.notes(call.words, table, await people.notes(call.person.id, table.id))
            )

    @app_commands.command()
    async def settings(
        self,
        interaction: discord.Interaction,
        time_zone: str | None = None,
        quiet_hours: str | None = None,
        away_until: str | None = None,
        reminders_by_dm: bool | None = None,
        words_only: bool | None = None,
    ) -> None:
        async with self.answering(interaction) as call:
            changes: dict[str, Any] = {}
            if time_zone is not None:
                changes["time_zone"] = times.read_zone(call.words, time_zone)
            if quiet_hours is not None:
                changes["quiet_hours"] = times.read_hours(call.words, quiet_hours)
            if away_until is not None:
                changes["away_until"] = times.read_day(call.words, away_until)
            if reminders_by_dm is not None:
                changes["reminders_by_dm"] = reminders_by_dm
            if words_only is not None:
                changes["words_only"] = words_only
            if changes:
                await self.hall.people.change_settings(call.person.id, **changes)
            await call.tell(
                personal.settings(call.words, await self.hall.people.settings(call.person.id))
            )

    @settings.autocomplete("time_zone")
    async def _suggest_zones(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        return suggested(times.zone_labels(words_for(interaction)), typed.replace("_", " "))

    @settings.autocomplete("away_until")
    async def _suggest_days(self, interaction: discord.Interaction, typed: str) -> Suggestions:
        words = words_for(interaction)
        days = await self.hall.people.days_one_can_be_away(interaction.user.id)
        labelled = ((f"{personal.day(words, day)} ({day})", str(day)) for day in days)
        return suggested([(words("settings-off"), times.OFF), *labelled], typed)

    async def _list_games(self, call: Call, press: Press) -> None:
        tables = await self.hall.sights.tables_of(call.person.id)
        await call.show(personal.games(call.words, tables, call.person.id, read_number(press.key)))

    async def _edit_notes(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        text = await self.hall.people.notes(call.person.id, table.id)
        await call.ask(personal.notes_form(call.words, table, text))

    async def _save_notes(self, call: Call, press: Press) -> None:
        table = await self.table_of(call, press)
        text = await self.hall.people.write_notes(call.person.id, table.id, press.key, add=False)
        await call.show(personal.notes(call.words, table, text))
