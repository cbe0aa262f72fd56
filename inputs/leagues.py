"""Leagues, their games and their results, as people type them."""

import re
import unicodedata
from collections.abc import Sequence

from clubs.leagues.plain import LEFT, League
from rules import Refusal


def league_named(leagues: Sequence[League], typed: str) -> League:
    """By a suggestion or its label, by name, or by number. Of namesakes, the first."""
    wanted = _plain(typed)
    number = re.fullmatch(r"#([0-9]+)(?: .*)?|([0-9]+)", wanted)
    numbered = [one for one in leagues if number and str(one.id) in number.groups()]
    named = [one for one in leagues if _plain(one.terms.name) == wanted]
    found = [*numbered, *named] if wanted.startswith("#") else [*named, *numbered]
    if not found:
        raise Refusal("no-such-league")
    return found[0]


def game_number(typed: str) -> int:
    """From the number, or from a suggestion's label, which begins with it."""
    number = re.fullmatch(r"#?([0-9]{1,6})(?: .*)?", _plain(typed))
    if number is None:
        raise Refusal("league-no-result")
    return int(number[1])


def places_typed(typed: str) -> list[int]:
    """Such as `2 1 2 x`, where x has left. Empty if it cannot be read."""
    parts = re.findall(r"[^\s,;/、]+", _plain(typed))
    if not all(re.fullmatch(r"[1-9]\.?|[x-]", part) for part in parts):
        return []
    return [LEFT if part in "x-" else int(part[0]) for part in parts]


def one_line(typed: str) -> str:
    """A name or a reason, which must show."""
    text = " ".join(
        "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in typed).split()
    )
    if not any(unicodedata.category(char)[0] in "LNS" for char in text):
        raise Refusal("league-needs-words")
    return text


def _plain(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", typed).casefold().split())
