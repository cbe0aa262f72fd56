"""A table before its game: who sits where, which game, which options."""

import secrets
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from rules import AnyGame, Record, Refusal, Seat, Setup, find_game
from tables.plain import COMPUTER_LEVELS, Imported, Occasion, Pace, Person, Player, Status, Table
from tables.play.computers import STAND_IN_LEVEL, free_name
from tables.refusals import BadMove, Stale
from tables.storage.store import Store
from tables.storage.stored import Stored

Editions = Mapping[str, Mapping[str, Any]]
"""By game: the numbers that new games use in place of the house edition."""


class Lobby:
    """Each request names the result it wants, so that a second click changes nothing."""

    def __init__(self, store: Store, editions: Editions) -> None:
        self._store = store
        self._editions = editions

    def specimen(self, game: AnyGame, options: Mapping[str, bool]) -> Any:
        """A spectator's view of a game as it would begin now, to take the rules' numbers from."""
        return game.view(game.start(self._setup(game, game.players[-1], options)), None)

    async def open(
        self, guild_id: int, channel_id: int, host: Person, name: str, pace: Pace, language: str
    ) -> Table:
        game = find_game(name)
        table = replace(
            _new(guild_id, channel_id, host, game, pace, language), options=_default_options(game)
        )
        return await self._store.add(Stored(table), host.id)

    async def open_record(
        self,
        guild_id: int,
        channel_id: int,
        host: Person,
        record: Record,
        pace: Pace,
        language: str,
        seat: Seat | None,
    ) -> Table:
        """A lobby for playing on from a record's last move, by default in the mover's seat."""
        stored = Stored(_new(guild_id, channel_id, host, find_game(record.game), pace, language))
        await self._store.off_loop(_play_through, stored, record)
        count, mover = record.setup.players, stored.table.mover
        if mover is None:
            raise Refusal("record-is-finished", count=len(record.moves))
        if seat is not None and seat > count:
            raise Refusal("no-such-seat", count=count)
        options = {**_default_options(stored.table.game), **record.setup.options}
        stored.change(options=options, imported=Imported(count, len(record.moves), seat or mover))
        return await self._store.add(stored, host.id)

    async def rematch(self, old: Table, person: Person) -> Table:
        """A lobby with the same players and terms, in which the next seat begins."""
        if old.seat_of(person.id) is None:
            raise Refusal("rematch-for-players")
        players = [
            Player(p.name, p.user_id, p.level, invited=p.user_id not in (None, person.id))
            for p in old.players
            if p.user_id or p.level  # not someone who has had their data deleted
        ]
        table = _new(old.guild_id, old.channel_id, person, old.game, old.pace, old.language)
        table = replace(
            table,
            occasion=Occasion.REMATCH,
            options=old.options,
            hints=old.hints,
            rated=old.rated and not old.computers,
            players=(*players[1:], players[0]),
        )
        return await self._store.add(Stored(table), person.id)

    async def join(self, table_id: int, person: Person) -> None:
        async with self._changing(table_id, person.id) as stored:
            seat = stored.table.seat_of(person.id)
            if seat is None:
                _seat(stored, Player(person.name, person.id))
            elif stored.table.player(seat).invited:
                stored.change_seat(seat, Player(person.name, person.id))
            else:
                raise Refusal("already-seated")

    async def leave(self, table_id: int, user_id: int) -> None:
        async with self._changing(table_id, user_id) as stored:
            if not stored.table.seat_of(user_id):
                raise Refusal("not-seated")
            unseat(stored, user_id)

    async def set_computers(
        self, table_id: int, user_id: int, count: int, names: Sequence[str]
    ) -> None:
        """Add a computer under the first free name, or remove the last, to arrive at `count`."""
        async with self._hosting(table_id, user_id) as stored:
            players, computers = stored.table.players, stored.table.computers
            if count == len(computers) + 1:
                _seat(stored, Player(free_name(stored.table, names), level=STAND_IN_LEVEL))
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
            if stored.table.imported:
                raise Refusal("lobby-changed")
            if (count := len(stored.table.players)) > game.players[-1]:
                raise Refusal("too-many-for-game", count=count, most=game.players[-1])
            if game is not stored.table.game:
                stored.change(game_name=game.name, options=_default_options(game))

    async def set_option(self, table_id: int, user_id: int, name: str, on: bool) -> None:
        async with self._hosting(table_id, user_id) as stored:
            if name not in stored.table.options or stored.table.imported:
                raise Refusal("lobby-changed")
            stored.change(options={**stored.table.options, name: on})

    async def set_terms(self, table_id: int, user_id: int, *, rated: bool, hints: bool) -> None:
        """A game with hints is unrated."""
        async with self._hosting(table_id, user_id) as stored:
            if rated and (stored.table.computers or stored.table.imported):
                raise Refusal("rated-needs-people")
            stored.change(rated=rated and not hints, hints=hints)

    async def set_pace(self, table_id: int, user_id: int, pace: str) -> None:
        async with self._hosting(table_id, user_id) as stored:
            if pace not in list(Pace):
                raise Refusal("lobby-changed")
            stored.change(pace=Pace(pace))

    async def set_language(self, table_id: int, user_id: int, language: str) -> None:
        async with self._hosting(table_id, user_id) as stored:
            stored.change(language=language)

    def check_can_start(self, table: Table, user_id: int) -> None:
        _check_lobby(table)
        _check_host(table, user_id)
        if len(table.players) < table.player_counts[0]:
            raise Refusal("too-few-players", least=table.player_counts[0])
        absent = [p for p in table.players if p.invited and p.user_id != user_id]
        if table.rated and absent:
            raise Refusal("rated-needs-joining", name=absent[0].name)

    async def start(self, table_id: int, user_id: int, channel_id: int | None = None) -> Table:
        """Deal, and with `channel_id` carry on there."""
        async with self._store.changing(table_id, user_id) as stored:
            table = stored.table
            self.check_can_start(table, user_id)
            if not table.imported:
                stored.deal(self._setup(table.game, len(table.players), table.options))
                starters = (Person(p.user_id, p.name) if p.user_id else None for p in table.players)
                stored.change(starters=tuple(starters))
            stored.change(channel_id=channel_id or table.channel_id)
            stored.begin()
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


def _new(
    guild_id: int, channel_id: int, host: Person, game: AnyGame, pace: Pace, language: str
) -> Table:
    return Table(
        guild_id=guild_id,
        channel_id=channel_id,
        host_id=host.id,
        game_name=game.name,
        players=(Player(host.name, host.id),),
        pace=pace,
        language=language,
    )


def _play_through(stored: Stored, record: Record) -> None:
    stored.deal(record.setup)
    for number, move in enumerate(record.moves, 1):
        try:
            stored.play([move])
        except Refusal as refusal:
            raise BadMove(number, move, refusal) from None


def _check_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Stale(table)


def _check_host(table: Table, user_id: int) -> None:
    if user_id != table.host_id:
        host = next(player for player in table.people if player.user_id == table.host_id)
        raise Refusal("host-only", host=host.name)


def _seat(stored: Stored, player: Player) -> None:
    table = stored.table
    if len(table.players) >= table.player_counts[-1]:
        raise Refusal("table-full", most=table.player_counts[-1])
    players = [*table.players, player]
    if table.imported and (host := table.seat_of(table.host_id)):
        players.insert(table.imported.host_seat - 1, players.pop(host - 1))
    stored.change(players=tuple(players), rated=table.rated and not player.level)


def unseat(stored: Stored, user_id: int) -> None:
    """The next person becomes host if need be. The last to leave closes the lobby."""
    stored.change(players=tuple(p for p in stored.table.players if p.user_id != user_id))
    if not stored.table.people:
        stored.end()
    elif user_id == stored.table.host_id:
        stored.change(host_id=stored.table.people[0].user_id)


def _default_options(game: AnyGame) -> dict[str, bool]:
    return {option.name: option.default for option in game.options}


def _new_seed() -> str:
    return secrets.token_hex(16)
