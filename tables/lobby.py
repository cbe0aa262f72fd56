"""A table before its game: who sits where, which game, which options."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from rules import AnyGame, Refusal, Setup, find_game
from tables.plain import COMPUTER_LEVELS, Person, Player, Status, Table
from tables.refusals import Stale
from tables.store import Store
from tables.stored import Stored

Editions = Mapping[str, Mapping[str, Any]]
"""By game: the numbers that new games use in place of the house edition."""

_FIRST_LEVEL = "normal"


class Lobby:
    """Each request names the result it wants, so that a second click changes nothing."""

    def __init__(self, store: Store, editions: Editions) -> None:
        self._store = store
        self._editions = editions

    def specimen(self, game: AnyGame, options: Mapping[str, bool]) -> Any:
        """A spectator's view of a game as it would begin now, to take the rules' numbers from."""
        return game.view(game.start(self._setup(game, game.players[-1], options)), None)

    async def open(self, guild_id: int, channel_id: int, host: Person, game_name: str) -> Table:
        """Raises `ChannelBusy`."""
        game = find_game(game_name)
        table = Table(
            id=0,
            guild_id=guild_id,
            channel_id=channel_id,
            host_id=host.id,
            game_name=game.name,
            options=_default_options(game),
            players=(Player(host.name, host.id),),
        )
        return await self._store.add(Stored(table, Setup(players=0)), host.id)

    async def rematch(self, old: Table, user_id: int) -> Table:
        """A lobby with the same players and options, in which the next seat begins."""
        if old.seat_of(user_id) is None:
            raise Refusal("rematch-for-players")
        players = [replace(player, would_end=False) for player in old.players]
        table = Table(
            id=0,
            guild_id=old.guild_id,
            channel_id=old.channel_id,
            host_id=user_id,
            game_name=old.game_name,
            options=old.options,
            players=(*players[1:], players[0]),
        )
        return await self._store.add(Stored(table, Setup(players=0)), user_id)

    async def join(self, table_id: int, person: Person) -> None:
        async with self._changing(table_id, person.id) as stored:
            if stored.table.seat_of(person.id):
                raise Refusal("already-seated")
            _seat(stored, Player(person.name, person.id))

    async def leave(self, table_id: int, user_id: int) -> None:
        """The next person becomes host if need be. The last to leave closes the lobby."""
        async with self._changing(table_id, user_id) as stored:
            if not stored.table.seat_of(user_id):
                raise Refusal("not-seated")
            stored.change(players=tuple(p for p in stored.table.players if p.user_id != user_id))
            if not stored.table.people:
                stored.change(status=Status.ENDED)
            elif user_id == stored.table.host_id:
                stored.change(host_id=stored.table.people[0].user_id)

    async def set_computers(
        self, table_id: int, user_id: int, count: int, names: Sequence[str]
    ) -> None:
        """Add a computer under the first free name, or remove the last, to arrive at `count`."""
        async with self._hosting(table_id, user_id) as stored:
            players, computers = stored.table.players, stored.table.computers
            if count == len(computers) + 1:
                taken = {computer.name for computer in computers}
                name = next(name for name in names if name not in taken)
                _seat(stored, Player(name, level=_FIRST_LEVEL))
            elif computers and count == len(computers) - 1:
                stored.change(players=tuple(p for p in players if p is not computers[-1]))
            else:
                raise Refusal("lobby-changed")

    async def set_level(self, table_id: int, user_id: int, number: int, level: str) -> None:
        """Set the level of the table's computer with that number, from 1."""
        async with self._hosting(table_id, user_id) as stored:
            computers = stored.table.computers
            if level not in COMPUTER_LEVELS or not 1 <= number <= len(computers):
                raise Refusal("lobby-changed")
            chosen = computers[number - 1]
            players = (replace(p, level=level) if p is chosen else p for p in stored.table.players)
            stored.change(players=tuple(players))

    async def set_game(self, table_id: int, user_id: int, game_name: str) -> None:
        game = find_game(game_name)
        async with self._hosting(table_id, user_id) as stored:
            if (count := len(stored.table.players)) > game.players[-1]:
                raise Refusal("too-many-for-game", count=count, most=game.players[-1])
            if game is not stored.table.game:
                stored.change(game_name=game.name, options=_default_options(game))

    async def set_option(self, table_id: int, user_id: int, name: str, on: bool) -> None:
        async with self._hosting(table_id, user_id) as stored:
            if name not in stored.table.options:
                raise Refusal("lobby-changed")
            stored.change(options={**stored.table.options, name: on})

    async def start(self, table_id: int, user_id: int, channel_id: int | None = None) -> Table:
        """Deal, and with `channel_id` carry on there."""
        async with self._store.changing(table_id, user_id) as stored:
            table = stored.table
            check_can_start(table, user_id)
            stored.begin(self._setup(table.game, len(table.players), table.options))
            stored.change(channel_id=channel_id or table.channel_id)
        return stored.table

    def _setup(self, game: AnyGame, players: int, options: Mapping[str, bool]) -> Setup:
        edition = self._editions.get(game.name) or game.house_edition()
        return Setup(players=players, options=options, seed=_new_seed(), edition=edition)

    @asynccontextmanager
    async def _changing(self, table_id: int, user_id: int) -> AsyncIterator[Stored]:
        async with self._store.changing(table_id, user_id) as stored:
            _check_lobby(stored.table)
            yield stored

    @asynccontextmanager
    async def _hosting(self, table_id: int, user_id: int) -> AsyncIterator[Stored]:
        async with self._changing(table_id, user_id) as stored:
            _check_host(stored.table, user_id)
            yield stored


def check_can_start(table: Table, user_id: int) -> None:
    _check_lobby(table)
    _check_host(table, user_id)
    if len(table.players) < table.game.players[0]:
        raise Refusal("too-few-players", least=table.game.players[0])


def _check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Stale


def _check_host(table: Table, user_id: int) -> None:
    if user_id != table.host_id:
        host = next(player for player in table.people if player.user_id == table.host_id)
        raise Refusal("host-only", host=host.name)


def _seat(stored: Stored, player: Player) -> None:
    most = stored.table.game.players[-1]
    if len(stored.table.players) >= most:
        raise Refusal("table-full", most=most)
    stored.change(players=(*stored.table.players, player))


def _default_options(game: AnyGame) -> dict[str, bool]:
    return {option.name: option.default for option in game.options}


def _new_seed() -> str:
    return secrets.token_hex(16)
