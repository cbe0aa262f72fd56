"""`/privacy`."""

from collections.abc import Sequence
from functools import partial
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from clubs.plain import PersonalData
from render.messages import actions
from render.messages.lobby import computer_names
from render.messages.message import Button, File, Message
from render.messages.parts import words_at
from render.messages.questions import are_you_sure
from render.messages.text import lines
from render.terms import game_title
from render.words import Words
from tables.plain import DAYS_KEPT, Blanks, Table

_FILE_NAME = "turnpost-my-data.json"
_MOST_MOVES_UNZIPPED = 40_000
"""Some 6 MB, where Discord takes 10."""


def notice(words: Words) -> Message:
    export = Button(words("button-privacy-export"), actions.UsePrivacy("export"), "💾")
    delete = Button(words("button-privacy-ask"), actions.UsePrivacy("ask"), "🗑️")
    return Message(words("privacy-notice", days=DAYS_KEPT), rows=[[export, delete]])


def exported(
    words: Words, data: PersonalData, most_unzipped: int = _MOST_MOVES_UNZIPPED
) -> Message:
    if sum(len(table.moves) for table in data.tables) > most_unzipped:
        file = File(f"{_FILE_NAME}.zip", partial(_zipped, data), is_slow=True)
    else:
        file = File(_FILE_NAME, partial(_as_json, data))
    return Message(words("privacy-exported"), file=file)


def _as_json(data: PersonalData) -> bytes:
    return msgspec.json.format(msgspec.json.encode(data)) + b"\n"


def _zipped(data: PersonalData) -> bytes:
    with ZipFile(buffer := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr(_FILE_NAME, _as_json(data))
    return buffer.getvalue()


def sure_to_delete(words: Words, tables: Sequence[Table]) -> Message:
    """`tables` are those not over at which they have a seat."""
    games = [table for table in tables if table.has_begun]
    rated = any(table.rated and len(table.people) > 1 for table in games)
    lobbies = len(tables) - len(games)
    text = lines(
        words("privacy-sure"),
        words("privacy-sure-games", count=len(games)) if games else "",
        words("privacy-sure-rated") if rated else "",
        words("privacy-sure-lobbies", count=lobbies) if lobbies else "",
        words("privacy-remains"),
    )
    return are_you_sure(words, text, words("button-privacy-delete"), actions.UsePrivacy("delete"))


def deleted(words: Words, damaged: Sequence[int]) -> Message:
    numbers = words.series(map(str, damaged))
    said = (
        words("privacy-deleted-but", count=len(damaged), tables=numbers)
        if damaged
        else words("privacy-deleted")
    )
    return Message(lines(said, words("privacy-remains")))


def blanks_at(table: Table) -> Blanks:
    words = words_at(table)
    # A lobby may fill up while someone is being forgotten.
    labels = [words("seat-label", seat=seat) for seat in range(1, table.game.players[-1] + 1)]
    return Blanks(labels, computer_names(words), game_title(words, table.game))
