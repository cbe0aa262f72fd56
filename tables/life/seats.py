"""Who has a seat once the game has begun, and what is done about a mover who is late."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from rules import Refusal, Seat
from tables.plain import Person, Player, Status, Stint, Table
from tables.play.computers import STAND_IN_LEVEL, Computers, free_name
from tables.refusals import Stale
from tables.storage.store import Store
from tables.storage.stored import Stored
from tables.timing import clocks


class Seats:
    """`names` are those that a computer may be given."""

    def __init__(self, store: Store, computers: Computers) -> None:
        self._store = store
        self._computers = computers

    async def resign(self, table_id: int, user_id: int, names: Sequence[str]) -> Table:
        async with self._changing(table_id, user_id) as stored:
            seat = stored.table.seat_of(user_id)
            if seat is None:
                raise Refusal("not-seated")
            open_seat(stored, seat, names)
        return stored.table

    async def release(
        self, table_id: int, person: Person, seat: Seat, names: Sequence[str], *, gone: bool
    ) -> Table:
        """Open somebody else's seat. `gone` says that its player has left the server."""
        async with self._changing(table_id, person.id) as stored:
            _check_may_give(stored.table, person, seat, gone=gone)
            if stored.table.player(seat).user_id is None:
                raise Refusal("seat-has-computer")
            open_seat(stored, seat, names)
        return stored.table

    async def offer(
        self, table_id: int, person: Person, seat: Seat, to: Person, *, gone: bool
    ) -> Table:
        async with self._changing(table_id, person.id) as stored:
            _check_may_give(stored.table, person, seat, gone=gone)
            _check_may_sit(stored.table, to, seat)
            stored.change_seat(seat, replace(stored.table.player(seat), offered_to=to.id))
        return stored.table

    async def answer_offer(
        self, table_id: int, person: Person, seat: Seat, *, accepts: bool
    ) -> Table:
        async with self._changing(table_id, person.id) as stored:
            player = _player(stored.table, seat)
            if player.offered_to is None:
                raise Refusal("offer-gone")
            withdraws = not accepts and person.id == player.user_id
            if person.id != player.offered_to and not withdraws:
                raise Refusal("offer-not-yours")
            if accepts:
                _sit(stored, seat, person)
            else:
                stored.change_seat(seat, replace(player, offered_to=None))
        return stored.table

    async def claim(self, table_id: int, person: Person, seat: Seat) -> Table:
        """Someone whose own old seat is open gets that one."""
        async with self._changing(table_id, person.id) as stored:
            seats = enumerate(stored.table.players, 1)
            seat = next((s for s, p in seats if p.is_open and person.id in p.former), seat)
            if not _player(stored.table, seat).is_open:
                raise Refusal("seat-taken")
            _sit(stored, seat, person)
        return stored.table

    # Past the deadline, the other people choose among these three.

    async def wait(self, table_id: int, user_id: int, moment: int) -> Table:
        async with self._overdue(table_id, user_id, moment) as (stored, _):
            table = stored.table
            mover = await self._store.person(table.waiting_for)
            now = self._store.now()
            stored.change(clock=clocks.started(table, mover, now, table.clock.reminders))
        return stored.table

    async def stand_in(self, table_id: int, user_id: int, moment: int) -> Table:
        seen = await self._store.get(table_id)
        _late_seat(seen.table, user_id, moment)
        moves = await self._computers.turn(seen, STAND_IN_LEVEL)
        async with self._overdue(table_id, user_id, moment) as (stored, seat):
            table = stored.table
            if table.step != seen.table.step:
                raise Refusal("not-overdue")  # they have turned up meanwhile
            computer = Player(table.player(seat).name, level=STAND_IN_LEVEL)
            stored.change(stints=(*table.stints, Stint(seat, table.turn, table.turn, computer)))
            stored.play(moves)
        return stored.table

    async def open_late_seat(
        self, table_id: int, user_id: int, moment: int, names: Sequence[str]
    ) -> Table:
        async with self._overdue(table_id, user_id, moment) as (stored, seat):
            if seat != stored.table.forfeited_seat:
                raise Refusal("not-late-enough")
            open_seat(stored, seat, names)
        return stored.table

    @asynccontextmanager
    async def _changing(self, table_id: int, user_id: int) -> AsyncIterator[Stored]:
        async with self._store.changing(table_id, user_id) as stored:
            if stored.table.status not in (Status.PLAYING, Status.SHELVED):
                raise Stale(stored.table)
            yield stored

    @asynccontextmanager
    async def _overdue(
        self, table_id: int, user_id: int, moment: int
    ) -> AsyncIterator[tuple[Stored, Seat]]:
        async with self._changing(table_id, user_id) as stored:
            yield stored, _late_seat(stored.table, user_id, moment)


def _late_seat(table: Table, user_id: int, moment: int) -> Seat:
    if not (table.mover and table.is_running and table.moment == moment and table.clock.overdue):
        raise Refusal("not-overdue")
    if table.seat_of(user_id) in (None, table.mover):
        raise Refusal("others-decide")
    return table.mover


def _player(table: Table, seat: Seat) -> Player:
    if not 1 <= seat <= len(table.players):
        raise Refusal("no-such-seat", count=len(table.players))
    return table.player(seat)


def _check_may_give(table: Table, person: Person, seat: Seat, *, gone: bool) -> None:
    player = _player(table, seat)
    if table.is_moderated_by(person) or person.id == player.user_id:
        return
    if not table.seat_of(person.id):
        raise Refusal("players-decide")
    if player.user_id and not (gone or seat == table.forfeited_seat):
        raise Refusal("seat-not-yours", name=player.name)


def _check_may_sit(table: Table, person: Person, seat: Seat) -> None:
    if table.seat_of(person.id):
        raise Refusal("has-a-seat", name=person.name)
    elsewhere = (p for other, p in enumerate(table.players, 1) if other != seat)
    if table.game.has_secrets and any(person.id in player.former for player in elsewhere):
        raise Refusal("has-seen-a-hand", name=person.name)


def _sit(stored: Stored, seat: Seat, person: Person) -> None:
    _check_may_sit(stored.table, person, seat)
    _hand_over(stored, seat, Player(person.name, person.id))


def open_seat(stored: Stored, seat: Seat, names: Sequence[str]) -> None:
    if len(stored.table.people) == 1:
        stored.end()  # computers do not play on alone
        return
    _hand_over(
        stored, seat, Player(free_name(stored.table, names), level=STAND_IN_LEVEL, is_open=True)
    )


def _hand_over(stored: Stored, seat: Seat, player: Player) -> None:
    old = stored.table.player(seat)
    former = (*old.former, old.user_id) if old.user_id else old.former
    stored.change_seat(seat, replace(player, former=former))
    stint = Stint(seat, 1, stored.table.turn - 1, Player(old.name, old.user_id, old.level))
    stored.change(stints=(*stored.table.stints, stint))
    # Whoever comes in has agreed to nothing.
    stored.change(motions=())
    table = stored.table
    if table.seat_of(table.host_id) is None:
        stored.change(host_id=table.people[0].user_id)
    if seat == table.mover:
        stored.redraft()
        stored.post_anew()
