"""A person's turn, step by step."""

from dataclasses import replace

from rules import Seat
from tables.looking.sights import read_turns
from tables.plain import Panel, Player, Request
from tables.play.draft import Draft
from tables.refusals import Stale
from tables.storage.store import Store
from tables.storage.stored import Stored


class Turns:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def panel(self, table_id: int, user_id: int, guild_id: int | None = None) -> Panel | None:
        """Where this person stands in their turn; None if they cannot move."""
        stored = await self._store.get(table_id, guild_id)
        if stored.table.mover is None or stored.table.waiting_for != user_id:
            return None
        return await self._panel(stored, stored.table.mover)

    async def take_step(self, at: Panel, request: Request, *, afresh: bool = False) -> Panel | None:
        """Take the step after `at`, or with `afresh` in place of its draft.

        Returns where that leads; None if it ended the turn. Raises `Stale` if the table has moved
        on since.
        """
        user_id = at.table.waiting_for
        async with self._store.changing(at.table.id, user_id) as stored:
            table = stored.table
            if table.step != at.table.step or table.waiting_for != user_id:
                raise Stale(table)
            draft = Draft(table.game, stored.state, () if afresh else stored.steps)
            outcome = await self._store.off_loop(draft.take, request)
            if outcome.committed:
                stored.play(outcome.committed)
            else:
                stored.redraft(outcome.steps)
            if stored.table.moment != table.moment:
                stored.change_seat(at.seat, _back_in_play(table.player(at.seat)))
                # Whoever asked to end the game and then plays on has thought better of it.
                stored.change(
                    motions=tuple(m for m in stored.table.motions if m.agreed[0] != at.seat)
                )
        return await self._panel(stored, at.seat) if stored.table.moment == table.moment else None

    async def _panel(self, stored: Stored, seat: Seat) -> Panel:
        table, steps = stored.table, stored.steps
        confirmed = await read_turns(self._store.read, table, seat, table.turn, table.turn)
        draft = Draft(table.game, stored.state, steps, confirmed[0].events if confirmed else ())
        return draft.panel(table)


def _back_in_play(player: Player) -> Player:
    """An offer that the others made of a forfeited seat lapses with the forfeit."""
    return replace(player, missed=0, offered_to=None if player.may_lose_seat else player.offered_to)
