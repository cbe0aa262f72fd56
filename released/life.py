"""A `Hall`'s lobby, seats, halts and votes."""

from collections.abc import Callable, Collection, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from typing import Any

from db import Transaction
from released.part import HallPart, person_at
from rules import AnyGame, Record, Refusal, Seat
from tables import Agent, Venue
from tables.core.change import Change
from tables.life.lobby import check_may_start
from tables.life.seats import Seats
from tables.members import Absence
from tables.plain import Cause, Motion, Pace, Person, Table


class HallLobby(HallPart):
    def specimen(self, game: AnyGame, options: Mapping[str, bool]) -> Any:
        return self._services.dealer.specimen(game, options)

    async def open(
        self, guild_id: int, channel_id: int, host: Person, name: str, pace: Pace, language: str
    ) -> Table:
        venue = Venue(guild_id, channel_id, language, pace)
        return await self._services.openings.new_game(venue, host, name)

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
        venue = Venue(guild_id, channel_id, language, pace)
        return await self._services.openings.from_record(venue, host, record, seat)

    async def rematch(self, old: Table, person: Person) -> Table:
        return await self._services.openings.rematch(old, person)

    async def join(self, table_id: int, person: Person) -> None:
        await self._services.lobby.join(await self._load(table_id), person)

    async def leave(self, table_id: int, user_id: int) -> None:
        await self._services.lobby.leave(*await self._at(table_id, user_id))

    async def set_computers(
        self, table_id: int, user_id: int, count: int, names: Sequence[str]
    ) -> None:
        await self._services.lobby.set_computers(*await self._at(table_id, user_id), count, names)

    async def set_level(self, table_id: int, user_id: int, number: int, level: str) -> None:
        await self._services.lobby.set_level(*await self._at(table_id, user_id), number, level)

    async def set_game(self, table_id: int, user_id: int, game_name: str) -> None:
        await self._services.lobby.set_game(*await self._at(table_id, user_id), game_name)

    async def set_option(self, table_id: int, user_id: int, name: str, on: bool) -> None:
        await self._services.lobby.set_option(*await self._at(table_id, user_id), name, on=on)

    async def set_terms(self, table_id: int, user_id: int, *, rated: bool, hints: bool) -> None:
        at = await self._at(table_id, user_id)
        await self._services.lobby.set_terms(*at, rated=rated, hints=hints)

    async def set_pace(self, table_id: int, user_id: int, pace: str) -> None:
        if pace not in list(Pace):
            raise Refusal("lobby-changed")
        await self._services.lobby.set_pace(*await self._at(table_id, user_id), Pace(pace))

    async def set_language(self, table_id: int, user_id: int, language: str) -> None:
        await self._services.lobby.set_language(*await self._at(table_id, user_id), language)

    def check_can_start(self, table: Table, user_id: int) -> None:
        check_may_start(table, person_at(table, user_id))

    async def start(self, table_id: int, user_id: int, channel_id: int | None = None) -> Table:
        """The caller answers for its people's consent to the terms, as it always has."""
        lobby, table = self._services.lobby, (await self._load(table_id)).table
        self.check_can_start(table, user_id)
        for guest in table.yet_to_accept_terms:
            await lobby.join(*await self._at(table_id, guest))
        return await lobby.start(*await self._at(table_id, user_id), channel_id)


class HallSeats(HallPart):
    async def resign(self, table_id: int, user_id: int, names: Sequence[str]) -> Table:
        return await self._services.seats.resign(*await self._at(table_id, user_id), names)

    async def release(
        self, table_id: int, person: Person, seat: Seat, names: Sequence[str], *, gone: bool
    ) -> Table:
        return await self._seats(gone).release(await self._load(table_id), person, seat, names)

    async def offer(
        self, table_id: int, person: Person, seat: Seat, to: Person, *, gone: bool
    ) -> Table:
        return await self._seats(gone).offer(await self._load(table_id), person, seat, to)

    async def answer_offer(
        self, table_id: int, person: Person, seat: Seat, *, accepts: bool
    ) -> Table:
        loaded = await self._load(table_id)
        return await self._services.seats.answer_offer(loaded, person, seat, accepts=accepts)

    async def claim(self, table_id: int, person: Person, seat: Seat) -> Table:
        return await self._services.seats.claim(await self._load(table_id), person, seat)

    async def wait(self, table_id: int, user_id: int, moment: int) -> Table:
        return await self._services.lateness.wait(*await self._at(table_id, user_id), moment)

    async def stand_in(self, table_id: int, user_id: int, moment: int) -> Table:
        return await self._services.lateness.stand_in(*await self._at(table_id, user_id), moment)

    async def open_late_seat(
        self, table_id: int, user_id: int, moment: int, names: Sequence[str]
    ) -> Table:
        at = await self._at(table_id, user_id)
        return await self._services.lateness.open_seat(*at, moment, names)

    def _seats(self, gone: bool) -> Seats:
        """The caller says whether the seat's player has left, so Discord is not asked."""
        if not gone:
            return self._services.seats
        core = copy(self._core)
        core.members = _AllGone()
        return Seats(core)


class _AllGone:
    async def absent(self, _guild: int, _channel: int, ids: Collection[int]) -> dict[int, Absence]:
        return dict.fromkeys(ids, Absence.LEFT)


class HallUpkeep(HallPart):
    async def pause(self, table_id: int, person: Person) -> Table:
        return await self._services.halts.pause(await self._load(table_id), person)

    async def resume(self, table_id: int, person: Person) -> Table:
        return await self._services.halts.resume(await self._load(table_id), person)

    async def move(self, table_id: int, person: Person, channel_id: int) -> Table:
        return await self._services.halts.move(await self._load(table_id), person, channel_id)

    async def park(self, table_id: int, cause: Cause) -> None:
        await self._services.halts.park(table_id, cause)

    async def unpark(self, table_id: int) -> None:
        await self._services.halts.park(table_id, None)


class HallEndings(HallPart):
    def may_end_alone(self, table: Table, person: Person) -> bool:
        return self._services.endings.may_end_alone(table, person)

    async def end(self, table_id: int, person: Person) -> Table:
        return await self._services.endings.end(await self._load(table_id), person)

    async def set_aside(self, table_id: int, guild_id: int, person: Person) -> None:
        await self._services.endings.set_aside(table_id, guild_id, person)

    async def answer(self, table_id: int, user_id: int, number: int, *, agrees: bool) -> Table:
        at = await self._at(table_id, user_id)
        return await self._services.endings.answer(*at, number, agrees=agrees)


class HallBallots(HallPart):
    def listen(self, closed: Callable[[Table, Motion], object]) -> None:
        """Have `closed` told of each question that is settled, or that lapses."""

        async def tell(transaction: Transaction, change: Change) -> None:
            still_open = {motion.number for motion in change.table.motions}
            for motion in change.before.motions:
                if motion.number not in still_open:
                    transaction.after_commit.append(partial(closed, change.table, motion))

        self._core.changes.after_saving.append(tell)

    async def note_asked(
        self, table_id: int, motion: Motion, where: tuple[int, int]
    ) -> tuple[int, int] | None:
        """Returns a message that is now out of date: the one before, or if too late this one."""
        async with self._core.changes.to(table_id, Agent.HOUSEKEEPING) as change:
            still = change.table.motion(motion.question)
            if still is None or still.number != motion.number:
                return where
            others = (other for other in change.table.motions if other is not still)
            change.table = replace(change.table, motions=(*others, replace(still, asked_in=where)))
        return still.asked_in
