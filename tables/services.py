"""The services of `tables`, wired together."""

from concurrent.futures import Executor
from functools import partial

from opponents import Thinkers
from tables.autoplay import Autoplay
from tables.community.memberships import Memberships, due_greetings
from tables.community.people import People
from tables.community.servers import Servers
from tables.core.core import Core
from tables.life.admission import admit
from tables.life.arrangements import Arrangements, ThreadMaker
from tables.life.attendance import Attendance
from tables.life.deals import Dealer, Editions
from tables.life.endings import Endings
from tables.life.halts import Halts, unpark_for_people
from tables.life.lateness import Lateness
from tables.life.lobby import Lobby
from tables.life.mirrors import Mirrors, keep_mirrors
from tables.life.openings import Openings
from tables.life.retries import Retries
from tables.life.seating import SeatingPlan
from tables.life.seats import Seats
from tables.looking.advice import Hints
from tables.looking.history import History
from tables.looking.review import Reviews
from tables.looking.snapshots import Snapshots
from tables.orders.giving import Orders
from tables.orders.upkeep import keep_orders
from tables.play.computers import Computers
from tables.play.turns import Turns
from tables.play.undo import Undo
from tables.posting.announcements import announce
from tables.posting.digests import Digests
from tables.posting.due import DueMessages
from tables.posting.followers import Followers
from tables.timing.deadlines import Deadlines
from tables.timing.gatherings import Gatherings
from workers import Workers


class TableServices:
    """A request that is refused raises a `Refusal` and changes nothing."""

    def __init__(
        self,
        core: Core,
        editions: Editions,
        *,
        threads: Executor,
        thinkers: Thinkers,
        advisers: Thinkers,
        replayer: Workers,
        thread_maker: ThreadMaker | None = None,
    ) -> None:
        """`thinkers` play, `advisers` advise and `replayer` plays logs, which no turn waits for."""
        computers, deadlines = Computers(thinkers), Deadlines(core)
        self.core = core
        self.replayer = replayer
        self.dealer = Dealer(editions, core.tuning.new_seed)
        self.openings = Openings(core, replayer)
        self.lobby = Lobby(core, self.dealer)
        self.arrangements = Arrangements(core, self.dealer, thread_maker)
        self.seating = SeatingPlan(self.lobby, core.tuning)
        self.turns = Turns(core, threads)
        self.lateness = Lateness(core, computers)
        self.autoplay = Autoplay(core, computers, self.lateness, threads)
        self.orders = Orders(core, threads)
        self.history = History(core.read, replayer)
        self.undo = Undo(core, self.history)
        self.seats = Seats(core)
        self.attendance = Attendance(core)
        self.gatherings = Gatherings(core)
        self.halts = Halts(core)
        self.endings = Endings(core)
        self.mirrors = Mirrors(core)
        self.snapshots = Snapshots(core)
        self.hints = Hints(advisers, threads)
        self.reviews = Reviews(core, self.history, advisers, threads)
        self.digests = Digests(core)
        self.people = People(core, self.digests)
        self.servers = Servers(core)
        self.memberships = Memberships(core, self.halts)
        self.due = DueMessages(core)
        self.followers = Followers(core, self.history)
        self.due.others |= {
            "follower": self.followers.due,
            "person": self.digests.due,
            "server": due_greetings,
        }

        core.changes.before_saving += [
            self.arrangements.settle,
            partial(admit, core.tuning),
            unpark_for_people,
            keep_orders,
            self.gatherings.keep,
            deadlines.wind,
        ]
        core.changes.after_saving += [
            deadlines.set_timer,
            Retries(core).set_timer,
            keep_mirrors,
            partial(announce, core.outbox),
            self.followers.keep_posted,
            self.autoplay.follow,
        ]

    async def close(self) -> None:
        await self.reviews.close()
        await self.core.timers.stop()
        await self.autoplay.close()
