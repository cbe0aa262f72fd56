"""A new lobby: for a new game, a record, or a rematch."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from db import MoveRow
from rules import AnyGame, Record, Refusal, Seat, find_game
from tables.core.change import Change, logged_move
from tables.core.core import Core
from tables.events import SatDown
from tables.life.deals import default_options
from tables.looking.history import REPLAY_SECONDS
from tables.permissions import Right, require
from tables.plain import Imported, Occasion, Pace, Person, Player, Table
from tables.refusals import BadMove
from workers import Workers


@dataclass(frozen=True)
class Venue:
    guild_id: int
    channel_id: int
    language: str
    pace: Pace | None = None
    """By default a day a turn, or no clock against computers alone."""


class Openings:
    def __init__(self, core: Core, replayer: Workers) -> None:
        self._core = core
        self._replayer = replayer

    async def new_game(
        self,
        venue: Venue,
        host: Person,
        game_name: str,
        guests: Sequence[Person] = (),
        computers: Sequence[str] = (),
    ) -> Table:
        """`computers` are the names of those that are seated from the start."""
        game = find_game(game_name)
        guests = list({guest.id: guest for guest in guests if guest.id != host.id}.values())
        await self._check_guests(venue, game, guests)
        async with self._opening(venue, host, game) as change:
            seated = (Player(name, level=self._core.tuning.computer_level) for name in computers)
            change.table = replace(change.table, players=(*change.table.players, *seated))
            if guests:
                invited = (Player(guest.name, guest.id, invited=True) for guest in guests)
                change.table = replace(
                    change.table,
                    players=(*change.table.players, *invited),
                    by_invitation=True,
                    occasion=Occasion.INVITATION,
                )
        return change.table

    async def from_record(
        self, venue: Venue, host: Person, record: Record, seat: Seat | None
    ) -> Table:
        """A lobby for playing on from a record's last move, by default in the mover's seat."""
        game, count = find_game(record.game), record.setup.players
        async with self._opening(venue, host, game) as change:
            change.deal(record.setup)
            job = partial(_play_through, game, change.state, record.moves)
            rows, state = await self._replayer.run(job, REPLAY_SECONDS)
            if len(rows) < len(record.moves):
                text = record.moves[len(rows)]
                try:  # again, for the reason
                    logged_move(game, state, text, 0)
                except Refusal as refusal:
                    raise BadMove(len(rows) + 1, text, refusal) from None
            change.advance(rows, state)
            if (mover := change.table.mover) is None:
                raise Refusal("record-is-finished", count=len(rows))
            if seat is not None and seat > count:
                raise Refusal("no-such-seat", count=count)
            change.table = replace(
                change.table,
                options={**change.table.options, **record.setup.options},
                imported=Imported(count, len(rows), seat or mover),
            )
        return change.table

    async def rematch(self, old: Table, person: Person, channel_id: int | None = None) -> Table:
        """A lobby with the same players and terms, in which the next seat begins.

        By default it opens where the old game was played.
        """
        channel_id = channel_id or old.channel_id
        require(old, person, Right.REMATCH)
        others = [user_id for user_id in old.user_ids if user_id != person.id]
        absent = await self._core.members.absent(old.guild_id, channel_id, others)
        players = [
            Player(person.name, person.id)
            if p.user_id == person.id
            else Player(p.name, p.user_id, p.level, invited=p.level is None)
            for p in old.players
            # Someone who has had their data deleted is neither.
            if (p.user_id or p.level) and p.user_id not in absent
        ]
        venue = Venue(old.guild_id, channel_id, old.language, old.pace)
        async with self._opening(venue, person, old.game) as change:
            change.table = replace(
                change.table,
                occasion=Occasion.REMATCH,
                options=old.options,
                hints=old.hints,
                allows_orders=old.allows_orders,
                stands_in=old.stands_in,
                rated=old.rated and not old.computers,
                players=(*players[1:], players[0]),
            )
        return change.table

    async def _check_guests(self, venue: Venue, game: AnyGame, guests: Sequence[Person]) -> None:
        if len(guests) >= game.players[-1]:
            raise Refusal("too-many-for-game", count=len(guests) + 1, most=game.players[-1])
        user_ids = [guest.id for guest in guests]
        absent = await self._core.members.absent(venue.guild_id, venue.channel_id, user_ids)
        if guest := next((guest for guest in guests if guest.id in absent), None):
            raise Refusal("cannot-see-channel", name=guest.name)

    @asynccontextmanager
    async def _opening(self, venue: Venue, host: Person, game: AnyGame) -> AsyncIterator[Change]:
        table = Table(
            guild_id=venue.guild_id,
            channel_id=venue.channel_id,
            host_id=host.id,
            game_name=game.name,
            players=(Player(host.name, host.id),),
            options=default_options(game),
            pace=venue.pace or Pace.DAILY,
            pace_is_default=venue.pace is None,
            language=venue.language,
        )
        async with self._core.changes.opening(table, host) as change:
            change.events.append(SatDown(host.id))
            yield change


def _play_through(game: AnyGame, state: Any, moves: Sequence[str]) -> tuple[list[MoveRow], Any]:
    """As far as the moves are legal."""
    rows = []
    for text in moves:
        try:
            state, row = logged_move(game, state, text, 0)
        except Refusal:
            break
        rows.append(row)
    return rows, state
