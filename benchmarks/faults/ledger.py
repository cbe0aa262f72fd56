"""Every change that the bot commits, copied by triggers in that very transaction."""

import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from clubs.leagues.plain import League
from tables.core.orders import SeatOrders
from tables.plain import Table

_TABLE = "id, guild_id, channel_id, game, status, parked, details, orders, changed_at"
_MOVE = "table_id, ply, step, seat, move, by_order"
_LAST = "(SELECT max(rowid) FROM ledger_tables)"


def _of(row: str, columns: str) -> str:
    return ", ".join(f"{row}.{column}" for column in columns.split(", "))


_SCHEMA = f"""
CREATE TABLE ledger_tables AS SELECT {_TABLE} FROM tables WHERE state IS NOT NULL;
CREATE TABLE ledger_seats AS
SELECT t.rowid AS change, player FROM ledger_tables t JOIN seats ON table_id = id ORDER BY id, seat;
CREATE TABLE ledger_moves AS SELECT 0 AS change, 1 AS is_played, {_MOVE} FROM moves ORDER BY ply;
CREATE INDEX ledger_moves_by_table ON ledger_moves (table_id);
CREATE TABLE ledger_leagues (details);
CREATE TABLE ledger_ratings (guild_id, game, user_id);
CREATE TRIGGER ledger_new AFTER INSERT ON tables
BEGIN INSERT INTO ledger_tables VALUES ({_of("new", _TABLE)}); END;
CREATE TRIGGER ledger_change AFTER UPDATE ON tables
BEGIN INSERT INTO ledger_tables VALUES ({_of("new", _TABLE)}); END;
CREATE TRIGGER ledger_seat AFTER INSERT ON seats
BEGIN INSERT INTO ledger_seats VALUES ({_LAST}, new.player); END;
CREATE TRIGGER ledger_move AFTER INSERT ON moves
BEGIN INSERT INTO ledger_moves VALUES ({_LAST}, 1, {_of("new", _MOVE)}); END;
CREATE TRIGGER ledger_undo AFTER DELETE ON moves
BEGIN INSERT INTO ledger_moves VALUES ({_LAST}, 0, {_of("old", _MOVE)}); END;
CREATE TRIGGER ledger_league AFTER UPDATE OF details ON leagues
BEGIN INSERT INTO ledger_leagues VALUES (new.details); END;
CREATE TRIGGER ledger_rating AFTER INSERT ON ratings
BEGIN INSERT INTO ledger_ratings VALUES (new.guild_id, new.game, new.user_id); END;
"""


class LoggedMove(NamedTuple):
    ply: int
    step: int
    seat: int
    move: str
    by_order: bool


@dataclass
class Version:
    """A table after one change."""

    table: Table
    orders: dict[int, SeatOrders]
    at: float
    played: list[LoggedMove] = field(default_factory=list)
    taken_back: list[LoggedMove] = field(default_factory=list)


class Ledger:
    def __init__(self, database: Path) -> None:
        self.database = database

    def sql(self, statement: str, *values: object) -> list[Any]:
        """A connection each time, so that it is the bot that recovers the log after a kill."""
        address = f"{self.database.as_uri()}?mode=ro"
        with closing(sqlite3.connect(address, uri=True, timeout=600)) as connection:
            return connection.execute(statement, values).fetchall()

    def begin(self) -> None:
        """Once the database has today's schema, and while no bot runs."""
        with closing(sqlite3.connect(self.database)) as connection:
            connection.executescript(_SCHEMA)

    def table_in(self, channel_id: int) -> Table | None:
        """The latest there, as it is now."""
        seats = "SELECT json_group_array(json(player)) FROM seats WHERE table_id = id"
        sql = (
            f"SELECT {_TABLE}, ({seats}) FROM tables WHERE channel_id = ? ORDER BY id DESC LIMIT 1"
        )
        for *row, players in self.sql(sql, channel_id):
            return _version(row, msgspec.json.decode(players)).table
        return None

    def moves_ever_played(self, table_id: int) -> list[LoggedMove]:
        sql = f"SELECT {_MOVE} FROM ledger_moves WHERE table_id = ? AND is_played ORDER BY rowid"
        return [LoggedMove(*row) for _, *row in self.sql(sql, table_id)]

    def histories(self) -> dict[int, list[Version]]:
        """By table."""
        seats, histories, versions = defaultdict(list), defaultdict(list), {}
        for change, player in self.sql("SELECT change, player FROM ledger_seats ORDER BY rowid"):
            seats[change].append(msgspec.json.decode(player))
        for change, *row in self.sql(f"SELECT rowid, {_TABLE} FROM ledger_tables ORDER BY rowid"):
            history = histories[row[0]]
            players = seats.get(change) or msgspec.to_builtins(history[-1].table.players)
            history.append(versions.setdefault(change, _version(row, players)))
        sql = f"SELECT change, is_played, {_MOVE} FROM ledger_moves WHERE change ORDER BY rowid"
        for change, is_played, _, *row in self.sql(sql):
            version = versions[change]
            (version.played if is_played else version.taken_back).append(LoggedMove(*row))
        return histories

    def league_histories(self) -> dict[int, list[League]]:
        histories = defaultdict(list)
        for [details] in self.sql("SELECT details FROM ledger_leagues ORDER BY rowid"):
            league = msgspec.json.decode(details, type=League)
            histories[league.id].append(league)
        return histories


def _version(row: list[Any], players: list[Any]) -> Version:
    *columns, details, orders, at = row
    names = "id", "guild_id", "channel_id", "game_name", "status", "parked"
    fields = msgspec.json.decode(details) | dict(zip(names, columns, strict=True))
    table = msgspec.convert(fields | {"players": players}, Table)
    return Version(table, msgspec.json.decode(orders, type=dict[int, SeatOrders]), at)
