"""Seats and tables, as people type them."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from functools import cache

from render.messages.parts import player_name, seat_names
from render.terms import game_title
from render.words import LANGUAGES, Words, words_in
from rules import GAMES, Refusal, Seat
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
    """From the number, or from a suggestion's label, which Discord may send in its place."""
    text = unicodedata.normalize("NFKC", typed).strip()
    number = re.fullmatch(r"#*([0-9]{1,18})", text) or _label().fullmatch(text)
    if number is None:
        raise Refusal("which-table")
    return int(number[1])


def table_search(words: Words, typed: str) -> Callable[[int, str, str], bool]:
    """Whether a table, by its id, game and names, has each word typed at the start of a word."""
    wanted = _spaced(typed).split()
    known = {
        name: _spaced(words("table-label", number=" ", game=game_title(words, game), names=""))
        for name, game in GAMES.items()
    }

    def is_wanted(table_id: int, game: str, names: str) -> bool:
        label = f" {table_id} {known.get(game, '')} {_spaced(names)}"
        return all(f" {word}" in label for word in wanted)

    return is_wanted


@cache
def _label() -> re.Pattern[str]:
    """A table's, in any language."""
    labels = (words_in(name)("table-label", number="0", game="", names="") for name in LANGUAGES)
    leads = "|".join(re.escape(label.partition("0")[0].strip()) for label in labels)
    return re.compile(rf"(?:{leads}) *([0-9]{{1,18}})(?:\D.*)?", re.IGNORECASE)


def _spaced(text: str) -> str:
    """Its words and numbers, which Chinese writes without a space between them."""
    return " ".join(re.findall(r"\d+|[^\W\d]+", unicodedata.normalize("NFKC", text).casefold()))


def matching(pairs: Iterable[tuple[str, str]], typed: str) -> Iterator[tuple[str, str]]:
    """The (label, value) pairs in whose label each word typed begins a word."""
    wanted = [re.compile(rf"(?<!\w){re.escape(word)}") for word in typed.casefold().split()]
    return (pair for pair in pairs if all(word.search(pair[0].casefold()) for word in wanted))
