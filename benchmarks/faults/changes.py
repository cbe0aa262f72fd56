"""Holding each change of a table to what people did. Each check yields its findings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from benchmarks.faults.ledger import Version
from benchmarks.faults.visits import Deed
from tables.plain import Status, Table

_ON_PANELS = ("choose", "tick", "confirm")


class TableAudit:
    def __init__(self, history: Sequence[Version], deeds: Counter[Deed], figures: Counter[str]):
        """`deeds` are those at this table, and those that name no table."""
        self._steps = [(old, new) for old, new in pairwise(history) if old.table.has_begun]
        self._deeds = deeds
        self._figures = figures
        self._name = f"Table {history[0].table.id}"

    def findings(self) -> Iterator[str]:
        checks = self._moves, self._orders, self._undoing, self._seats, self._deadlines, self._end
        return (f"{self._name} {finding}" for check in checks for finding in check())

    def _times(self, *verbs: str, **fields: object) -> int:
        return sum(
            times
            for deed, times in self._deeds.items()
            if deed.verb in verbs and all(getattr(deed, n) == v for n, v in fields.items())
        )

    def _moves(self) -> Iterator[str]:
        """However often a button was pressed, it may stand for one commit at most."""
        from_posts = Counter[tuple[int, int]]()
        for old, new in self._steps:
            table, mover = old.table, old.table.waiting_for
            self._figures["Moves"] += len(new.played)
            if not (new.played and mover) or new.played[0].by_order:
                continue
            if len(new.table.stints) > len(table.stints):
                self._figures["Turns by a stand-in"] += 1
                if not (table.clock.overdue and (table.stands_in or self._times("stand-in"))):
                    yield f"had a stand-in in turn {table.turn} without cause"
            elif not self._times(*_ON_PANELS, user_id=mover, count=table.step):
                from_posts[mover, table.moment] += 1
        for (mover, moment), commits in from_posts.items():
            pressed = {d for d in self._deeds if d.verb == "begin" and d.count == moment}
            if commits > sum(deed.user_id == mover for deed in pressed):
                yield f"has a move at moment {moment} that no click asked for"

    def _orders(self) -> Iterator[str]:
        given = Counter[int]()
        for old, new in self._steps:
            for seat, own in new.orders.items():
                was = old.orders.get(seat)
                is_new = (own.plan and not (was and was.plan)) or (
                    own.deputy and not (was and was.deputy)
                )
                given[new.table.player(seat).user_id] += bool(is_new)
            if new.played and new.played[0].by_order:
                self._figures["Turns by an order"] += 1
                before, after = (version.orders.get(old.table.mover) for version in (old, new))
                if before and before.plan:
                    is_art = old.table.game_name == "artdecko"
                    self._figures["Turns by an order: planned"] += 1
                    self._figures["Turns by an order: planned, in Art Decko"] += is_art
                if not (before and before.cover(old.table.moment)):
                    yield f"played turn {old.table.turn} by an order that was not in force"
                if after and (
                    after.plan or (after.cover(new.table.moment) and _same_turn(old, new))
                ):
                    yield f"would play the order of turn {old.table.turn} twice"
        for user_id, count in given.items():
            if count > self._times("give-order", "plan", user_id=user_id):
                yield "has an order that no click gave"

    def _undoing(self) -> Iterator[str]:
        undone = [(old, new) for old, new in self._steps if new.taken_back]
        self._figures["Undos"] += len(undone)
        self._figures["Undos: by a vote"] += sum(
            not _same_turn(old, new) and len(old.table.user_ids) > 1 for old, new in undone
        )
        if len(undone) > self._times("/undo"):
            yield "lost moves that nobody took back"
        for old, new in undone:
            if not _same_turn(old, new) and not self._all_agreed(old.table, "/undo", "undo-vote"):
                yield f"took back turn {new.table.turn} without everyone's yes"

    def _seats(self) -> Iterator[str]:
        for old, new in self._steps:
            pairs = zip(old.table.players, new.table.players, strict=True)
            for seat, (was, now) in enumerate(pairs, 1):
                if was.user_id == now.user_id:
                    continue
                self._figures["Seats that changed hands"] += 1
                if now.user_id and not self._times("claim", "offer", user_id=now.user_id):
                    yield f"gave seat {seat} to someone who had not asked"
                if was.user_id and not self._may_lose(old.table, seat):
                    yield f"took seat {seat} from someone who had not left"

    def _deadlines(self) -> Iterator[str]:
        missed = Counter[float | None]()
        for old, new in self._steps:
            table, deadline = old.table, old.table.clock.deadline
            if (
                table.mover
                and new.table.player(table.mover).missed > table.player(table.mover).missed
            ):
                missed[deadline] += 1
                if deadline is None or deadline > new.at or missed[deadline] > 1:
                    yield f"counted a deadline in turn {table.turn} early or twice"
        self._figures["Deadlines missed"] += missed.total()

    def _end(self) -> Iterator[str]:
        for old, new in self._steps:
            table = old.table
            self._figures["Votes"] += new.table.motions_raised - table.motions_raised
            if table.is_over and new.table.status is not table.status:
                yield "went on after its end"
            if table.is_open and new.table.is_over:
                self._figures[f"Games {new.table.status}"] += 1
            if table.is_open and new.table.status is Status.FINISHED:
                self._figures["Games finished: rated"] += table.rated
                self._figures["Games finished: in a league"] += bool(table.fixture)
                self._figures["Games finished: by people alone"] += all(
                    player.user_id for player in table.players
                )
            if table.is_open and new.table.status is Status.ENDED:
                by_host = not table.rated and self._times("end", user_id=table.host_id)
                seats = [table.seat_of(user_id) for user_id in table.user_ids]
                deserted = len(seats) == 1 and self._may_lose(table, seats[0])
                if not (by_host or deserted or self._all_agreed(table, "end", "end-vote")):
                    yield "was called off without everyone's yes"

    def _all_agreed(self, table: Table, asking: str, voting: str) -> bool:
        votes = [motion.number for motion in table.motions]
        return all(
            self._times(asking, user_id=user_id)
            or any(self._times(voting, user_id=user_id, count=n, key="yes") for n in votes)
            for user_id in table.user_ids
        )

    def _may_lose(self, table: Table, seat: int) -> bool:
        """A league also opens the seats of whoever it has withdrawn for another game."""
        user_id = table.player(seat).user_id
        asked = self._times("resign", "/game replace", user_id=user_id)
        deleted = self._times("privacy", user_id=user_id, key="delete")
        is_swiss = table.fixture and table.pace == "live"
        return bool(asked or deleted or seat == table.forfeited_seat or is_swiss)


def _same_turn(old: Version, new: Version) -> bool:
    return old.table.moment == new.table.moment
