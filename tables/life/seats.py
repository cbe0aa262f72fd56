"""Who has a seat once the game has begun."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from rules import Refusal, Seat
from tables.core.change import Change
from tables.core.core import Core
from tables.core.loaded import LoadedTable
from tables.events import SatDown, SeatChanged, SeatOffered
from tables.life.lobby import free_name, keep_a_host
from tables.members import Absence
from tables.permissions import Right, may, require, require_seat
from tables.plain import FORGOTTEN, Handover, Person, Player, Status, Stint, Table
from tables.refusals import Stale


class Seats:
    """`names` are those that a computer may be given."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._level = core.tuning.computer_level

    async def resign(self, loaded: LoadedTable, person: Person, names: Sequence[str]) -> Table:
        async with self._changing(loaded, person) as change:
            seat = require_seat(change.table, person)
            open_seat(change, seat, names, self._level, Handover.RESIGNED)
        return change.table

    async def release(
        self, loaded: LoadedTable, person: Person, seat: Seat, names: Sequence[str]
    ) -> Table:
        """Open somebody else's seat."""
        absent = await self._absent(loaded.table, seat)
        async with self._changing(loaded, person) as change:
            _check_may_give(change.table, person, seat, absent)
            if change.table.player(seat).user_id is None:
                raise Refusal("seat-has-computer")
            open_seat(change, seat, names, self._level, Handover.OPENED)
        return change.table

    async def offer(self, loaded: LoadedTable, person: Person, seat: Seat, to: Person) -> Table:
        absent = await self._absent(loaded.table, seat)
        async with self._changing(loaded, person) as change:
            _check_may_give(change.table, person, seat, absent)
            _check_may_sit(change.table, to, seat)
            change.set_player(seat, replace(change.table.player(seat), offered_to=to.id))
            change.events.append(SeatOffered(seat, to.id))
        return change.table

    async def answer_offer(
        self, loaded: LoadedTable, person: Person, seat: Seat, *, accepts: bool
    ) -> Table:
        async with self._changing(loaded, person) as change:
            player = _player(change.table, seat)
            if player.offered_to is None:
                raise Refusal("offer-gone")
            withdraws = not accepts and person.id == player.user_id
            if person.id != player.offered_to and not withdraws:
                raise Refusal("offer-not-yours")
            if accepts:
                _sit(change, seat, person, None)  # the offer itself turns into the news
            else:
                change.set_player(seat, replace(player, offered_to=None))
        return change.table

    async def claim(self, loaded: LoadedTable, person: Person, seat: Seat) -> Table:
        """Someone whose own old seat is open gets that one."""
        async with self._changing(loaded, person) as change:
            seats = enumerate(change.table.players, 1)
            seat = next((s for s, p in seats if p.is_open and person.id in p.former), seat)
            if not _player(change.table, seat).is_open:
                raise Refusal("seat-taken")
            _sit(change, seat, person, Handover.TAKEN_OVER)
        return change.table

    async def _absent(self, table: Table, seat: Seat) -> Mapping[int, Absence]:
        user_id = _player(table, seat).user_id
        asked = [user_id] if user_id else []
        return await self._core.members.absent(table.guild_id, table.channel_id, asked)

    @asynccontextmanager
    async def _changing(self, loaded: LoadedTable, person: Person) -> AsyncIterator[Change]:
        async with self._core.changes.to(loaded, person) as change:
            if change.table.status not in (Status.PLAYING, Status.SHELVED):
                raise Stale(change.table)
            yield change


def open_seat(
    change: Change, seat: Seat, names: Sequence[str], level: str, how: Handover | None
) -> None:
    if len(change.table.people) == 1:
        change.call_off()  # computers do not play on alone
        return
    _hand_over(change, seat, Player(free_name(change.table, names), level=level, is_open=True), how)


def _player(table: Table, seat: Seat) -> Player:
    if not 1 <= seat <= len(table.players):
        raise Refusal("no-such-seat", count=len(table.players))
    return table.player(seat)


def _check_may_give(
    table: Table, person: Person, seat: Seat, absent: Mapping[int, Absence]
) -> None:
    player = _player(table, seat)
    if person.id == player.user_id or may(table, person, Right.GIVE_ANY_SEAT):
        return
    require(table, person, Right.GIVE_VACANT_SEAT)
    absence = absent.get(player.user_id or 0)
    if table.rated and absence is Absence.SHUT_OUT:
        raise Refusal("mover-shut-out", name=player.name)
    if player.user_id and not (absence is Absence.LEFT or seat == table.forfeited_seat):
        raise Refusal("seat-not-yours", name=player.name)


def _check_may_sit(table: Table, person: Person, seat: Seat) -> None:
    if table.seat_of(person.id):
        raise Refusal("has-a-seat", name=person.name)
    if not table.game.has_secrets:
        return
    elsewhere = {u for s, player in enumerate(table.players, 1) if s != seat for u in player.former}
    if person.id in elsewhere:
        raise Refusal("has-seen-a-hand", name=person.name)
    # Nothing is kept by which to know them, so any stranger might be the one who was forgotten.
    if FORGOTTEN in elsewhere and person.id not in table.player(seat).former:
        raise Refusal("may-have-seen-a-hand")


def _sit(change: Change, seat: Seat, person: Person, how: Handover | None) -> None:
    _check_may_sit(change.table, person, seat)
    _hand_over(change, seat, Player(person.name, person.id), how)
    change.events.append(SatDown(person.id))


def _hand_over(change: Change, seat: Seat, player: Player, how: Handover | None) -> None:
    old = change.table.player(seat)
    former = (*old.former, old.user_id) if old.user_id else old.former
    change.set_player(seat, replace(player, former=former, time_off=old.time_off))
    stint = Stint(seat, 1, change.table.turn - 1, Player(old.name, old.user_id, old.level))
    change.table = replace(change.table, stints=(*change.table.stints, stint))
    change.close_votes(change.table.motions)  # whoever comes in has agreed to nothing
    keep_a_host(change)
    if seat == change.table.mover:
        change.redraft()
        change.post_anew()
    change.events.append(SeatChanged(old, player, how))
