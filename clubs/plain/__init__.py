"""What `clubs` hands out: plain data."""

from clubs.plain.directory import DirectoryNow, ListedSignUp, ListedTable, Listing
from clubs.plain.export import (
    OwnEntry,
    OwnFollowing,
    OwnLeague,
    OwnMove,
    OwnNote,
    OwnOrders,
    OwnQueueEntry,
    OwnRating,
    OwnResult,
    OwnTable,
    PersonalData,
)
from clubs.plain.history import GameSearch, HistoryPage, PastGame
from clubs.plain.ratings import Career, GameStats, LadderPage, Rating
