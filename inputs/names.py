"""Seats and tables, as people type them."""

import re
from collections.abc import Iterable, Iterator

from render.messages.parts import player_name, seat_names
from rules import Refusal, Seat
from tables.plain import Table


def seat_named(table: Table, typed: str) -> Seat:
    """By its number, a mention, the player's name, or a part of that. It never guesses."""
    wanted, names = typed.strip().casefold(), seat_names(table.players)
    seats = list(enumerate(table.players, 1))
    found = (
        [s for s, p in seats if wanted in (f"#{s}", f"<@{p.user_id}>")]
        or [s for s, p in seats if wanted in (str(s), p.name.casefold(), names[s - 1].casefold())]
        or [s for s, _ in seats if wanted.lstrip("@") in names[s - 1].casefold()]
    )
    if not found:
        raise Refusal("not-a-player", name=typed)
    if len(found) > 1:
        choices = ", ".join(f"#{s} {player_name(table.player(s))}" for s in found)
        raise Refusal("which-player", text=typed, choices=choices, example=f"#{found[0]}")
    return found[0]


def seat_labels(table: Table) -> Iterator[tuple[str, str]]:
    """Each seat's name, with a value that `seat_named` reads as that seat."""
    names = seat_names(table.players)
    for seat, name in enumerate(names, 1):
        yield name, f"#{seat}" if any(p.name == str(seat) for p in table.players) else str(seat)


def table_number(typed: str) -> int:
    number = re.fullmatch(r"#*([0-9]{1,18})", typed.strip())
    if number is None:
        raise Refusal("which-table")
    return int(number[1])


def matching(pairs: Iterable[tuple[str, str]], typed: str) -> Iterator[tuple[str, str]]:
    """The (label, value) pairs in whose label each word typed begins a word."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}") for word in typed.casefold().split()]
    return (pair for pair in pairs if all(word.search(pair[0].casefold()) for word in wanted))
