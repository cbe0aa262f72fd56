"""The games: pure, deterministic, and all behind the one interface `Game`."""

from rules.chance import Chance
from rules.game import Game, Option, Score, Seat, Setup
from rules.record import MAX_RECORD_BYTES, Record, moves_that_fit, read_record, write_record
from rules.refusal import (
    AmbiguousMove,
    BadFile,
    BadSetup,
    IllegalMove,
    Refusal,
    UnreadableMove,
)
from rules.shelf import GAMES, AnyGame, find_game
from rules.text import decode_text

__all__ = [
    "GAMES",
    "MAX_RECORD_BYTES",
    "AmbiguousMove",
    "AnyGame",
    "BadFile",
    "BadSetup",
    "Chance",
    "Game",
    "IllegalMove",
    "Option",
    "Record",
    "Refusal",
    "Score",
    "Seat",
    "Setup",
    "UnreadableMove",
    "decode_text",
    "find_game",
    "moves_that_fit",
    "read_record",
    "write_record",
]
