"""A table's life: lobby, turns, endings, and what is still to be posted."""

from tables.endings import may_end_alone
from tables.hall import Hall
from tables.lobby import Editions, check_can_start
from tables.plain import (
    Back,
    ByHand,
    Confirm,
    DuePost,
    Open,
    Panel,
    Person,
    Play,
    Player,
    Post,
    Preview,
    Request,
    Sight,
    Status,
    Table,
    Turn,
)
from tables.refusals import ChannelBusy, Stale

__all__ = [
    "Back",
    "ByHand",
    "ChannelBusy",
    "Confirm",
    "DuePost",
    "Editions",
    "Hall",
    "Open",
    "Panel",
    "Person",
    "Play",
    "Player",
    "Post",
    "Preview",
    "Request",
    "Sight",
    "Stale",
    "Status",
    "Table",
    "Turn",
    "check_can_start",
    "may_end_alone",
]
