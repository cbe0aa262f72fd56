"""Seats and tables, as people type them."""

import re
from collections.abc import Iterable, Iterator

from render.messages.parts import player_name
from rules import Refusal, Seat
from tables.plain import Table


def seat_named(table: Table, typed: str) -> Seat:
    """By its number, a mention, the player's name, or a part of that."""
    wanted, seats = typed.strip().casefold(), list(enumerate(table.players, 1))
    found = (
        [s for s, p in seats if wanted in (str(s), f"<@{p.user_id}>")]
        or [s for s, p in seats if wanted == p.name.casefold()]
        or [s for s, p in seats if wanted.lstrip("@") in player_name(p).casefold()]
    )
    if not found:
        raise Refusal("not-a-player", name=typed)
    return found[0]


def table_number(typed: str) -> int:
    number = re.fullmatch(r"#*([0-9]{1,18})", typed.strip())
    if number is None:
        raise Refusal("which-table")
    return int(number[1])


def matching(pairs: Iterable[tuple[str, str]], typed: str) -> Iterator[tuple[str, str]]:
    """The (label, value) pairs in whose label each word typed begins a word."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}") for word in typed.casefold().split()]
    return (pair for pair in pairs if all(word.search(pair[0].casefold()) for word in wanted))
