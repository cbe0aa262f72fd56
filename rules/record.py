"""Game records: the file that holds a set-up and its moves."""

import json
from bisect import bisect_right
from itertools import accumulate
from typing import Any

import msgspec
from msgspec import Struct

from rules.game import Setup
from rules.refusal import BadFile
from rules.shelf import find_game
from rules.text import decode_text

FORMAT = 1
MAX_RECORD_BYTES = 1024 * 1024
MAX_MOVES = 10_000
_DEEPEST = 100


class Record(Struct, frozen=True):
    game: str
    setup: Setup
    moves: tuple[str, ...]


class _File(Struct, kw_only=True, omit_defaults=True):
    format: int
    game: str
    players: int
    options: dict[str, bool] | None = None
    seed: int | str | None = None
    setup: dict[str, list[str]] | None = None
    edition: dict[str, Any] | None = None
    moves: list[str]


def read_record(file: bytes) -> Record:
    """Read a record, without playing its moves. Raises `BadFile` or `BadSetup`."""
    if len(file) > MAX_RECORD_BYTES:
        raise BadFile("record-too-large", mebibytes=MAX_RECORD_BYTES >> 20)
    record = _checked(_parse(decode_text(file)))
    if len(record.moves) > MAX_MOVES:
        raise BadFile("record-too-long", count=len(record.moves), most=MAX_MOVES)
    setup = Setup(
        players=record.players,
        options=record.options or {},
        seed=record.seed,
        piles=record.setup,
        edition=record.edition,
    )
    read = Record(find_game(record.game).name, setup, tuple(record.moves))
    if _room_for_moves(read) < 0:  # a seed can grow on its way to UTF-8
        raise BadFile("record-too-large", mebibytes=MAX_RECORD_BYTES >> 20)
    return read


def write_record(record: Record) -> bytes:
    """A file that `read_record` takes. It stops after `moves_that_fit`, and then says so."""
    file = _encoded(record, moves_that_fit(record))
    spaced = msgspec.json.format(file, indent=1) + b"\n"
    return spaced if len(spaced) <= MAX_RECORD_BYTES else file


def moves_that_fit(record: Record) -> int:
    """All of them, unless the game has outgrown what a record may hold."""
    count = len(record.moves)
    if count <= MAX_MOVES and len(_encoded(record, count)) <= MAX_RECORD_BYTES:
        return count
    sizes = (len(msgspec.json.encode(move)) + len(",") for move in record.moves[:MAX_MOVES])
    return bisect_right(list(accumulate(sizes)), _room_for_moves(record))


def _room_for_moves(record: Record) -> int:
    return MAX_RECORD_BYTES - len(_encoded(record, 0))


def _encoded(record: Record, count: int) -> bytes:
    setup = record.setup
    file = _File(
        format=FORMAT,
        game=record.game,
        players=setup.players,
        options=dict(setup.options),
        seed=setup.seed,
        setup={sort: list(pile) for sort, pile in setup.piles.items()} if setup.piles else None,
        edition=dict(setup.edition) if setup.edition else None,
        moves=list(record.moves[:count]),
    )
    omitted = len(record.moves) - count
    note = {"omitted_moves": omitted} if omitted else {}
    return msgspec.json.encode(msgspec.to_builtins(file) | note)


def _checked(found: Any) -> _File:
    if not isinstance(found, dict):
        raise BadFile("record-not-object")
    values = {}
    for field in msgspec.structs.fields(_File):
        key = field.name
        if key not in found and field.required:
            raise BadFile("record-key", key=key, fault="missing")
        try:
            values[key] = msgspec.convert(found.get(key), field.type, strict=False)
        except msgspec.ValidationError:
            raise BadFile("record-key", key=key, fault="wrong") from None
        # A later format may have other keys, so its number is judged first.
        if values["format"] != FORMAT:
            raise BadFile("record-format", found=str(values["format"]), known=FORMAT)
    return _File(**values)


def _parse(text: str) -> Any:
    if not text.strip():
        raise BadFile("record-empty")
    try:
        fields = json.loads(text, object_pairs_hook=_without_repeats)
        _check_storable(fields)
    except json.JSONDecodeError as error:
        raise BadFile(
            "record-not-json",
            problem=error.msg.removesuffix(" starting at").removesuffix(" at"),
            line=error.lineno,
            column=error.colno,
        ) from None
    except (ValueError, RecursionError, msgspec.DecodeError):
        raise BadFile("record-not-text") from None
    return fields


def _check_storable(fields: Any) -> None:
    """A set-up is stored and read again, maybe with less stack to spare than there is now."""
    # This fails on half a surrogate pair, and on a number with too many digits.
    level = [msgspec.json.decode(msgspec.json.encode(fields))]
    for _ in range(_DEEPEST):
        holders = (one for one in level if isinstance(one, dict | list))
        level = [
            part for one in holders for part in (one.values() if isinstance(one, dict) else one)
        ]
    if level:
        raise BadFile("record-not-text")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields and fields[key] != value:
            raise BadFile("record-repeats-key", key=key)
        fields[key] = value
    return fields
