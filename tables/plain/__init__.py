"""What `tables` hands out: plain data, holding no game's state and no seed.

Whatever is stored as JSON keeps its field names for good, and gives a new field a default.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tables.plain.advice import Decision, Hint, Plan, Review, TurningPoint
from tables.plain.course import Course
from tables.plain.inputs import (
    Back,
    Begin,
    ByHand,
    Confirm,
    Open,
    Play,
    Revise,
    StartOver,
    TurnInput,
)
from tables.plain.orders import Deputy, OrderSheet, PlanPanel, Reason
from tables.plain.outcomes import Aftermath, HeadToHead, RatingChange
from tables.plain.outgoing import (
    ClubMessage,
    Content,
    Digest,
    DueMessage,
    FollowerNews,
    Greeting,
    Handover,
    Inbox,
    MirrorEnd,
    MirrorNotice,
    MirrorPost,
    MirrorQuestion,
    Occupant,
    OfferQuestion,
    PauseNotice,
    SeatNotice,
    Signpost,
    TableCall,
    TableContent,
    TableNow,
    TablePost,
    ThreadUpkeep,
    Verdict,
    VoteQuestion,
)
from tables.plain.players import COMPUTER_LEVELS, FORGOTTEN, Person, Player, Stint, Terms
from tables.plain.settings import (
    DAYS_KEPT,
    MOST_TABLES_A_SERVER,
    NOTES_LENGTH,
    Blanks,
    PersonalSettings,
    ServerSettings,
    TurnNotices,
)
from tables.plain.snapshots import Panel, Preview, ReplayPage, Snapshot, Turn
from tables.plain.table import (
    NO_SERVER,
    OPEN_STATUSES,
    OVER_STATUSES,
    Cause,
    Fixture,
    Imported,
    Motion,
    Occasion,
    Post,
    Question,
    Status,
    Table,
)
from tables.plain.timing import DAY, HOUR, Clock, Gathering, Pace, Pause

__all__ = [
    "COMPUTER_LEVELS",
    "DAYS_KEPT",
    "FORGOTTEN",
    "MOST_TABLES_A_SERVER",
    "NOTES_LENGTH",
    "Back",
    "Begin",
    "Blanks",
    "ByHand",
    "Cause",
    "Clock",
    "Confirm",
    "DuePost",
    "Imported",
    "Motion",
    "Occasion",
    "Open",
    "Pace",
    "Panel",
    "Person",
    "PersonalData",
    "PersonalSettings",
    "Plan",
    "Play",
    "Player",
    "Post",
    "Preview",
    "Question",
    "Rating",
    "Request",
    "Review",
    "ServerSettings",
    "Sight",
    "Status",
    "Stint",
    "Table",
    "Tally",
    "Turn",
    "TurningPoint",
]

if TYPE_CHECKING:
    from released.plain import DuePost, PersonalData, Rating, Request, Sight, Tally
else:

    def __getattr__(name: str) -> object:
        """Released names stand on the packages above, so they are fetched only when asked for."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("released.plain"), name)
