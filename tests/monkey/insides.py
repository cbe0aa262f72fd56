"""All that the monkey knows of the insides of the bot and its database."""

from contextvars import ContextVar

import msgspec
from discord.app_commands import Command

from clubs.leagues.plain import League
from cogs.interactions.context import InteractionContext
from tables.checkup import check_games
from tables.plain import Panel, Snapshot
from tests.cogs.kit import Shown

ASKER = ContextVar("asker", default=None)


class Insides:
    def __init__(self, world):
        self._world, self._sql, self._simulation = world, world.sql, world.simulation
        self.private_views, self.leaks = 0, []

    # The bot

    async def table(self, number):
        return (await self._world.env.bot._tables.core.store.load(number)).table

    async def table_in(self, channel):
        loaded = await self._world.env.bot._tables.core.store.load_in(channel.id)
        return loaded and loaded.table

    def watch_views(self, monkeypatch):
        """A seat's view of a running game is only ever made for whoever sits there."""

        def after(kind, check):
            init = kind.__init__
            monkeypatch.setattr(kind, "__init__", lambda o, *a, **k: init(o, *a, **k) or check(o))

        def check(table, seat):
            if seat and table.id and table.game.has_secrets and not table.is_over:
                self.private_views += 1
                if table.player(seat).user_id != ASKER.get():
                    self.leaks.append((table.id, seat, ASKER.get()))

        suggest = Command._invoke_autocomplete

        def suggesting(command, interaction, *rest):
            ASKER.set(interaction.user.id)
            return suggest(command, interaction, *rest)

        monkeypatch.setattr(Command, "_invoke_autocomplete", suggesting)
        after(InteractionContext, lambda ctx: ASKER.set(ctx.person.id) and None)
        after(Snapshot, lambda seen: check(seen.table, seen.viewer))
        after(Panel, lambda panel: check(panel.table, panel.seat))

    # The database

    def table_ids(self):
        return [number for (number,) in self._sql("SELECT id FROM tables")]

    async def tables(self, *statuses):
        rows = self._sql("SELECT id, status FROM tables")
        return [await self.table(number) for number, status in rows if status in statuses]

    def state_of(self, table):
        [(state,)] = self._sql("SELECT state FROM tables WHERE id = ?", table.id)
        return state

    def set_state(self, table, state):
        self._sql("UPDATE tables SET state = ? WHERE id = ?", state, table.id)

    def reset_server_settings(self):
        self._sql("DELETE FROM servers")

    def leagues(self):
        return [
            msgspec.json.decode(row[0], type=League)
            for row in self._sql("SELECT details FROM leagues")
        ]

    def rows_that_name(self, who):
        return [
            (name, row)
            for (name,) in self._sql("SELECT name FROM sqlite_master WHERE type = 'table'")
            for row in self._sql(f"SELECT * FROM {name}")
            if str(who.id) in str(row)
        ]

    async def check_database(self):
        """Nothing is left to post, results and ratings agree, and each log leads to its state."""
        sql = self._sql
        assert not sql(
            "SELECT content FROM tables JOIN outbox ON tables.id = owner_id"
            " WHERE due AND parked IS NULL"
        )
        over = "SELECT id FROM tables WHERE status IN ('finished', 'ended')"
        assert not sql(f"SELECT table_id FROM results WHERE table_id NOT IN ({over})")
        assert not sql(f"SELECT table_id FROM followers WHERE table_id IN ({over})")
        assert not sql("SELECT content FROM outbox WHERE owner IN ('follower', 'results')")
        assert not sql("SELECT content FROM outbox WHERE due AND owner IN ('queue', 'directory')")
        finished = sql("SELECT id FROM tables WHERE status = 'finished' ORDER BY 1")
        assert sql("SELECT table_id FROM archive WHERE finished_at ORDER BY 1") == finished
        rated = set(sql("SELECT user_id, game FROM results WHERE rated"))
        assert rated == set(sql("SELECT user_id, game FROM ratings"))
        assert [finding async for finding in check_games(self._world.settings.database)] == []

    # Discord. What is sent here is not yet looked at, so that several things can be sent at once.

    def send_command(self, who, channel, name, options):
        return self._simulation.command(who.actor, channel.id, name, options)

    def send_click(self, who, shown, custom_id, values):
        return who._dispatch(shown, custom_id, values)

    def send_form(self, who, opened, text):
        return who.actor.submit_modal(opened, {"text": text})

    def latest_posts(self, channel):
        messages = list(self._simulation.stored(channel.id).values())[-40:]
        posts = [message for message in messages if self._world._is_post(message)]
        return [Shown(self._world, post) for post in posts[-3:]]

    def post_of(self, table):
        message = table.post and self._simulation.stored(table.post.channel_id).get(
            table.post.message_id
        )
        return message and Shown(self._world, message)

    def private_answers(self, result):
        return [Shown(self._world, answer) for answer in self._simulation.private_answers(result)]
