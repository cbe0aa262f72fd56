"""A league's standings as a file for spreadsheets."""

import csv
import re
from functools import partial
from io import StringIO

from clubs.leagues.plain import (
    LeagueNow,
)
from render.messages.league_parts import (
    entrant_names,
)
from render.messages.message import File, Message
from render.messages.text import bold
from render.words import Words

_COLUMNS = "rank name user_id points opponents_points wins games final_place withdrawn"
_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')
"""Where one could begin. In many countries, a spreadsheet splits a line at each semicolon."""


def exported(words: Words, now: LeagueNow) -> Message:
    file = File(f"league-{now.league.id}.csv", partial(_as_csv, words, now))
    return Message(words("league-exported", league=bold(now.league.terms.name)), file=file)


def _as_csv(words: Words, now: LeagueNow) -> bytes:
    """With a byte order mark, without which Excel misreads names in other scripts."""
    writer = csv.writer(text := StringIO())
    writer.writerow(_COLUMNS.split())
    names = entrant_names(words, now.league)
    for one in now.standings:
        who, name = now.league.entrants[one.entrant], _FORMULA.sub("'", names[one.entrant])
        points = f"{one.points:g}", f"{one.opponents:.4f}"
        rest = one.wins, one.games, one.final_place or "", int(who.withdrawn)
        writer.writerow((one.rank, name, who.user_id or "", *points, *rest))
    return text.getvalue().encode("utf-8-sig")
