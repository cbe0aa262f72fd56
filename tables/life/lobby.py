"""A table before its game: who sits where, which game, which options."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from rules import Refusal, find_game
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import SatDown
from tables.life.deals import Dealer, default_options
from tables.permissions import Right, require
from tables.plain import COMPUTER_LEVELS, Pace, Person, Player, Status, Table
from tables.refusals import Stale


class Lobby:
    """Each request names the result it wants, so that a second click changes nothing."""

    def __init__(self, core: Core, dealer: Dealer) -> None:
        self._core = core
        self._dealer = dealer

    async def join(self, loaded: LoadedTable, person: Person) -> Table:
        async with self._changing(loaded, person) as change:
            seat = change.table.seat_of(person.id)
            if seat is None:
                _seat(change, Player(person.name, person.id))
                change.events.append(SatDown(person.id))
            elif change.table.player(seat).invited:
                change.set_player(seat, Player(person.name, person.id))
            else:
                raise Refusal("already-seated")
        return change.table

    async def leave(self, loaded: LoadedTable, person: Person) -> Table:
        async with self._changing(loaded, person) as change:
            if not change.table.seat_of(person.id):
                raise Refusal("not-seated")
            unseat(change, person.id)
        return change.table

    async def set_computers(
        self, loaded: LoadedTable, host: Person, count: int, names: Sequence[str]
    ) -> Table:
        """Add a computer under the first free name, or remove the last, to arrive at `count`."""
        async with self._setting_up(loaded, host) as change:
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
        async with self._setting_up(loaded, host) as change:
            computers = change.table.computers
            if level not in COMPUTER_LEVELS or not 1 <= number <= len(computers):
                raise Refusal("lobby-changed")
            chosen = computers[number - 1]
            players = (replace(p, level=level) if p is chosen else p for p in change.table.players)
            change.table = replace(change.table, players=tuple(players))
        return change.table

    async def set_game(self, loaded: LoadedTable, host: Person, game_name: str) -> Table:
        game = find_game(game_name)
        async with self._setting_up(loaded, host) as change:
            table = change.table
            if table.imported:
                raise Refusal("lobby-changed")
            if (count := len(table.players)) > game.players[-1]:
                raise Refusal("too-many-for-game", count=count, most=game.players[-1])
            if game is not table.game:
                change.table = replace(table, game_name=game.name, options=default_options(game))
        return change.table

    async def set_option(self, loaded: LoadedTable, host: Person, name: str, *, on: bool) -> Table:
        async with self._setting_up(loaded, host) as change:
            if name not in change.table.options or change.table.imported:
                raise Refusal("lobby-changed")
            change.table = replace(change.table, options={**change.table.options, name: on})
        return change.table

    async def set_terms(
        self, loaded: LoadedTable, host: Person, *, rated: bool, hints: bool
    ) -> Table:
        """A game with hints is unrated."""
        async with self._setting_up(loaded, host) as change:
            if rated and (change.table.computers or change.table.imported):
                raise Refusal("rated-needs-people")
            change.table = replace(change.table, rated=rated and not hints, hints=hints)
        return change.table

    async def set_pace(self, loaded: LoadedTable, host: Person, pace: Pace) -> Table:
        async with self._setting_up(loaded, host) as change:
            change.table = replace(change.table, pace=pace)
        return change.table

    async def set_language(self, loaded: LoadedTable, host: Person, language: str) -> Table:
        async with self._setting_up(loaded, host) as change:
            change.table = replace(change.table, language=language)
        return change.table

    def check_can_start(self, table: Table, person: Person) -> None:
        _check_lobby(table)
        require(table, person, Right.START)
        if len(table.players) < table.player_counts[0]:
            raise Refusal("too-few-players", least=table.player_counts[0])
        absent = [p for p in table.players if p.invited and p.user_id != person.id]
        if table.rated and absent:
            raise Refusal("rated-needs-joining", name=absent[0].name)

    async def start(
        self, loaded: LoadedTable, person: Person, channel_id: int | None = None
    ) -> Table:
        """Deal, and with `channel_id` carry on there."""
        async with self._core.changes.to(loaded, person) as change:
            table = change.table
            self.check_can_start(table, person)
            if not table.imported:
                change.deal(self._dealer.setup(table.game, len(table.players), table.options))
                starters = (Person(p.user_id, p.name) if p.user_id else None for p in table.players)
                change.table = replace(change.table, starters=tuple(starters))
            change.move_to(channel_id or table.channel_id)
            change.begin()
        return change.table

    @asynccontextmanager
    async def _changing(self, loaded: LoadedTable, person: Person) -> AsyncIterator[Change]:
        async with self._core.changes.to(loaded, person) as change:
            _check_lobby(change.table)
            yield change

    @asynccontextmanager
    async def _setting_up(self, loaded: LoadedTable, host: Person) -> AsyncIterator[Change]:
        async with self._changing(loaded, host) as change:
            require(change.table, host, Right.SET_UP)
            yield change


def unseat(change: Change, user_id: int) -> None:
    """The next person becomes host if need be. The last to leave closes the lobby."""
    players = tuple(player for player in change.table.players if player.user_id != user_id)
    change.table = replace(change.table, players=players)
    if not change.table.people:
        change.call_off()
    keep_a_host(change)


def keep_a_host(change: Change) -> None:
    table = change.table
    if table.people and table.seat_of(table.host_id) is None:
        change.table = replace(table, host_id=table.user_ids[0])


def free_name(table: Table, names: Sequence[str]) -> str:
    taken = {computer.name for computer in table.computers}
    return next((name for name in names if name not in taken), names[0])


def _check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Stale(table)


def _seat(change: Change, player: Player) -> None:
    table = change.table
    if len(table.players) >= table.player_counts[-1]:
        raise Refusal("table-full", most=table.player_counts[-1])
    players = [*table.players, player]
    if table.imported and (host := table.seat_of(table.host_id)):
        players.insert(table.imported.host_seat - 1, players.pop(host - 1))
    change.table = replace(table, players=tuple(players), rated=table.rated and not player.level)
