"""A table before its game: who sits where, which game, which options."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from rules import Refusal, find_game
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import Agent, SatDown
from tables.life import consent
from tables.life.deals import Dealer, default_options
from tables.permissions import Right, require
from tables.plain import COMPUTER_LEVELS, Pace, Person, Player, Status, Table, Terms
from tables.refusals import Stale


class Lobby:
    """Each request names the result it wants, so that a second click changes nothing."""

    def __init__(self, core: Core, dealer: Dealer) -> None:
        self._core = core
        self._dealer = dealer

    async def join(self, loaded: LoadedTable, person: Person, seen: Terms | None = None) -> Table:
        """Sit down, or agree to new terms. `seen` are those that the person had before them."""
        async with self._changing(loaded, person) as change:
            table, player = change.table, Player(person.name, person.id, agreed_to=seen)
            seat = table.seat_of(person.id)
            if seat is None:
                _seat(change, player)
                change.events.append(SatDown(person.id))
                if person.id == table.host_id:
                    change.table = replace(change.table, host_aside="")
            elif table.player(seat).invited or person.id in table.yet_to_accept_terms:
                change.set_player(seat, player)
                if table.player(seat).invited:
                    change.events.append(SatDown(person.id))
            else:
                raise Refusal("already-seated")
            consent.tell_host_if_ready(change, person)
        return change.table

    async def leave(self, loaded: LoadedTable, person: Person) -> Table:
        async with self._changing(loaded, person) as change:
            if not (change.table.seat_of(person.id) or person.id == change.table.host_id):
                raise Refusal("not-seated")
            unseat(change, person.id)
            consent.tell_host_of_leaving(change, person)
        return change.table

    async def set_computers(
        self, loaded: LoadedTable, host: Person, count: int, names: Sequence[str]
    ) -> Table:
        """Add a computer under the first free name, or remove the last, to arrive at `count`."""
        async with self.setting_up(loaded, host) as change:
            table, computers = change.table, change.table.computers
            if count == len(computers) + 1:
                level = self._core.tuning.computer_level
                _seat(change, Player(free_name(table, names), level=level))
            elif computers and count == len(computers) - 1:
                players = tuple(p for p in table.players if p is not computers[-1])
                change.table = replace(table, players=players)
            else:
                raise Refusal("lobby-changed")
        return change.table

    async def set_level(self, loaded: LoadedTable, host: Person, number: int, level: str) -> Table:
        """Set the level of the table's computer with that number, from 1."""
        async with self.setting_up(loaded, host) as change:
            computers = change.table.computers
            if level not in COMPUTER_LEVELS or not 1 <= number <= len(computers):
                raise Refusal("lobby-changed")
            chosen = computers[number - 1]
            players = (replace(p, level=level) if p is chosen else p for p in change.table.players)
            change.table = replace(change.table, players=tuple(players))
        return change.table

    async def set_game(self, loaded: LoadedTable, host: Person, game_name: str) -> Table:
        game = find_game(game_name)
        async with self.setting_up(loaded, host) as change:
            table = change.table
            if table.imported:
                raise Refusal("lobby-changed")
            if (count := len(table.players)) > game.players[-1]:
                raise Refusal("too-many-for-game", count=count, most=game.players[-1])
            if game is not table.game:
                change.table = replace(table, game_name=game.name, options=default_options(game))
        return change.table

    async def set_option(self, loaded: LoadedTable, host: Person, name: str, *, on: bool) -> Table:
        async with self.setting_up(loaded, host) as change:
            if name not in change.table.options or change.table.imported:
                raise Refusal("lobby-changed")
            change.table = replace(change.table, options={**change.table.options, name: on})
        return change.table

    async def set_terms(
        self, loaded: LoadedTable, host: Person, *, rated: bool, hints: bool
    ) -> Table:
        """A game with hints is unrated."""
        async with self.setting_up(loaded, host) as change:
            table = change.table
            if rated and (table.computers or table.imported or table.is_direct):
                raise Refusal("rated-needs-people")
            change.table = replace(change.table, rated=rated and not hints, hints=hints)
        return change.table

    async def set_pace(self, loaded: LoadedTable, host: Person, pace: Pace) -> Table:
        async with self.setting_up(loaded, host) as change:
            change.table = replace(change.table, pace=pace, pace_is_default=False)
        return change.table

    async def set_orders_allowed(self, loaded: LoadedTable, host: Person, *, on: bool) -> Table:
        async with self.setting_up(loaded, host) as change:
            change.table = replace(change.table, allows_orders=on)
        return change.table

    async def set_stands_in(self, loaded: LoadedTable, host: Person, *, on: bool) -> Table:
        async with self.setting_up(loaded, host) as change:
            change.table = replace(change.table, stands_in=on)
        return change.table

    async def set_language(self, loaded: LoadedTable, host: Person, language: str) -> Table:
        async with self.setting_up(loaded, host) as change:
            change.table = replace(change.table, language=language)
        return change.table

    async def without_lost_host(self, loaded: LoadedTable, person: Person) -> LoadedTable:
        """A lobby whose host is gone passes to the next person, or closes."""
        while loaded.table.status is Status.LOBBY and loaded.table.host_id != person.id:
            checked = await self._without_absent(loaded, [loaded.table.host_id])
            if checked is loaded:
                break
            loaded = checked
        return loaded

    async def prepare_start(self, loaded: LoadedTable, person: Person) -> LoadedTable:
        """Refuses what `start` would, after unseating who is gone and asking who must agree."""
        loaded = await self.without_lost_host(loaded, person)
        table = loaded.table
        check_may_start(table, person)
        loaded = await self._without_absent(loaded, [u for u in table.user_ids if u != person.id])
        if gone := [p for p in table.people if not loaded.table.seat_of(p.user_id or 0)]:
            raise Refusal("player-gone", name=gone[0].name)
        if _yet_to_agree(table, person):
            async with self._core.changes.to(loaded, person) as change:
                _check_lobby(change.table)
                consent.ask_to_agree(change)
            _check_agreed(table, person)
        return loaded

    async def start(
        self, loaded: LoadedTable, person: Person, channel_id: int | None = None
    ) -> Table:
        """Deal, and with `channel_id` carry on there."""
        async with self._core.changes.to(loaded, person) as change:
            table = change.table
            check_may_start(table, person)
            _check_agreed(table, person)
            if table.terms != loaded.table.terms:
                raise Refusal("lobby-changed")
            players = tuple(replace(player, agreed_to=None) for player in table.players)
            change.table = replace(
                table, players=players, pace=table.pace_at_start, pace_is_default=False
            )
            if not table.imported:
                change.deal(self._dealer.setup(table.game, len(table.players), table.options))
                starters = (Person(p.user_id, p.name) if p.user_id else None for p in table.players)
                change.table = replace(change.table, starters=tuple(starters))
            change.move_to(channel_id or table.channel_id)
            if channel_id and (post := table.post) and post.channel_id == table.channel_id:
                change.table = replace(change.table, signpost=(post.channel_id, post.message_id))
            change.begin()
        return change.table

    async def _without_absent(self, loaded: LoadedTable, user_ids: list[int]) -> LoadedTable:
        table = loaded.table
        absent = await self._core.members.absent(table.guild_id, table.channel_id, user_ids)
        if not absent:
            return loaded
        async with self._core.changes.to(loaded, Agent.HOUSEKEEPING) as change:
            _check_lobby(change.table)
            for user_id in absent:
                unseat(change, user_id)
        return change

    @asynccontextmanager
    async def _changing(self, loaded: LoadedTable, person: Person) -> AsyncIterator[Change]:
        loaded = await self.without_lost_host(loaded, person)
        async with self._core.changes.to(loaded, person) as change:
            _check_lobby(change.table)
            yield change

    @asynccontextmanager
    async def setting_up(self, loaded: LoadedTable, host: Person) -> AsyncIterator[Change]:
        async with self._changing(loaded, host) as change:
            check_may_set_up(change.table, host)
            yield change
            consent.note_new_terms(change, host)


def unseat(change: Change, user_id: int, stays_host: Person | None = None) -> None:
    """The next person becomes host if need be. The last to leave closes the lobby."""
    table = change.table
    if user_id == table.host_id:
        table = replace(table, host_aside=stays_host.name if stays_host else "")
    players = tuple(player for player in table.players if player.user_id != user_id)
    change.table = replace(table, players=players)
    if not (change.table.people or table.host_aside):
        change.call_off()
    keep_a_host(change)


def keep_a_host(change: Change) -> None:
    table = change.table
    if table.people and table.seat_of(table.host_id) is None and not table.host_aside:
        host = min(table.people, key=lambda player: player.invited)
        change.table = replace(table, host_id=host.user_id or table.host_id)


def free_name(table: Table, names: Sequence[str]) -> str:
    taken = {computer.name for computer in table.computers}
    return next((name for name in names if name not in taken), names[0])


def _check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Stale(table)


def check_may_set_up(table: Table, person: Person) -> None:
    _check_lobby(table)
    require(table, person, Right.SET_UP)


def check_may_start(table: Table, person: Person) -> None:
    _check_lobby(table)
    require(table, person, Right.START_WHEN_FULL if table.is_full else Right.START)
    if len(table.players) < table.player_counts[0]:
        raise Refusal("too-few-players", least=table.player_counts[0])
    if not table.people:
        raise Refusal("needs-a-person")
    if absent := [p for p in table.yet_to_join if p.user_id != person.id]:
        why = "rated-needs-joining" if table.rated else "invited-yet-to-join"
        raise Refusal(why, name=absent[0].name)


def _yet_to_agree(table: Table, starter: Person) -> list[Player]:
    """To press Start is to agree."""
    return [p for p in table.people if p.user_id in {*table.yet_to_accept_terms} - {starter.id}]


def _check_agreed(table: Table, starter: Person) -> None:
    if behind := _yet_to_agree(table, starter):
        raise Refusal("terms-not-agreed", name=behind[0].name, others=len(behind) - 1)


def _seat(change: Change, player: Player) -> None:
    table = change.table
    if table.is_full:
        raise Refusal("table-full", most=table.player_counts[-1])
    players = [*table.players, player]
    if table.imported and (host := table.seat_of(table.host_id)):
        players.insert(table.imported.host_seat - 1, players.pop(host - 1))
    change.table = replace(table, players=tuple(players), rated=table.rated and not player.level)
