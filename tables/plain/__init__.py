"""What `tables` hands out: plain data, holding no game's state and no seed.

Whatever is stored as JSON keeps its field names for good, and gives a new field a default.
"""

from tables.plain.advice import Plan, Review, TurningPoint
from tables.plain.privacy import DAYS_KEPT, FORGOTTEN, Blanks, PersonalData
from tables.plain.ratings import Rating, Tally
from tables.plain.requests import Back, ByHand, Confirm, Open, Play, Request
from tables.plain.settings import (
    MOST_TABLES_A_SERVER,
    NOTES_LENGTH,
    PersonalSettings,
    ServerSettings,
)
from tables.plain.sights import DuePost, Panel, Preview, Sight, Turn
from tables.plain.table import (
    COMPUTER_LEVELS,
    Cause,
    Clock,
    Imported,
    Motion,
    Occasion,
    Pace,
    Person,
    Player,
    Post,
    Question,
    Status,
    Stint,
    Table,
)

__all__ = [
    "COMPUTER_LEVELS",
    "DAYS_KEPT",
    "FORGOTTEN",
    "MOST_TABLES_A_SERVER",
    "NOTES_LENGTH",
    "Back",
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
