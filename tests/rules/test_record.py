import json

import pytest

from rules import (
    GAMES,
    MAX_RECORD_BYTES,
    Record,
    Refusal,
    Setup,
    moves_that_fit,
    read_record,
    write_record,
)

FIELDS = {"format": 1, "game": "zooloretto", "players": 3, "seed": "é", "moves": ["draw zoo"]}
RECORD = Record("zooloretto", Setup(players=3, seed="é"), ("draw zoo",))
TEXT = json.dumps(FIELDS, indent=1, ensure_ascii=False)


def file(*dropped, **changes):
    fields = {**FIELDS, **changes}
    return json.dumps({key: fields[key] for key in fields if key not in dropped}).encode()


@pytest.mark.parametrize(
    "setup",
    [
        Setup(players=2, seed=0),
        Setup(players=2, seed=""),
        Setup(players=2, seed="007"),
        Setup(players=5, seed=2**128 - 1, options={"manager_covers_stalls": False}),
        Setup(players=3, piles={"zoo": ["coin", "zebra"], "aqua": ["orca"]}),
        Setup(players=3, seed=1, edition={"halls": [{"price": 4}]}),
    ],
)
@pytest.mark.parametrize("moves", [(), ("draw zoo", "load 1")])
def test_what_is_written_reads_back(setup, moves):
    record = Record("combined", setup, moves)
    assert read_record(write_record(record)) == record


def test_the_file_has_the_documented_keys():
    assert json.loads(write_record(RECORD)) == {**FIELDS, "options": {}}


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_however_an_editor_saved_it_it_reads_the_same(encoding, line_end):
    assert read_record(TEXT.replace("\n", line_end).encode(encoding)) == RECORD


@pytest.mark.parametrize(
    "changes",
    [
        {"comment": [1]},
        {"rating": float("nan")},
        {"options": None},
        {"game": " Zoo Loretto"},
        {"players": "3"},
    ],
    ids=str,
)
def test_harmless_differences_are_ignored(changes):
    assert read_record(file(**changes)) == RECORD


REFUSED = {
    "empty": (b" \r\n", "record-empty"),
    "too large": (file() + b" " * MAX_RECORD_BYTES, "record-too-large"),
    "too long": (file(moves=["draw"] * 10_001), "record-too-long"),
    "too large once written": (
        TEXT.replace("é", "é" * 600_000).encode("cp1252"),
        "record-too-large",
    ),
    "cut short": (file()[:-5], "record-not-json"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0", "record-not-json"),
    "nested without end": (b"[" * 100_000, "record-not-text"),
    "an endless number": (file()[:-1] + b', "x": ' + b"9" * 5000 + b"}", "record-not-text"),
    "half a character": (file(seed="\ud800"), "record-not-text"),
    "a list": (b"[]", "record-not-object"),
    "a key twice": (file()[:-1] + b', "players": 4}', "record-repeats-key"),
    "a later format": (file("moves", format=2), "record-format"),
    "no format": (file("format"), "record-key"),
    "no moves": (file("moves"), "record-key"),
    "names for a count": (file(players=["Ann", "Bob"]), "record-key"),
    "half a player": (file(players=2.5), "record-key"),
    "a seed that is neither": (file(seed=True), "record-key"),
    "a move that is no text": (file(moves=[3]), "record-key"),
    "an unknown game": (file(game="chess"), "unknown-game"),
}


@pytest.mark.parametrize(("content", "code"), REFUSED.values(), ids=REFUSED)
def test_a_bad_file_is_refused_with_its_cause(content, code):
    with pytest.raises(Refusal) as refused:
        read_record(content)
    assert refused.value.code == code


def test_the_limits_themselves_are_allowed():
    content = file(moves=["draw"] * 10_000).ljust(MAX_RECORD_BYTES)
    assert len(read_record(content).moves) == 10_000


@pytest.mark.parametrize(("played", "kept"), [(10_000, 10_000), (10_001, 10_000), (25_000, 10_000)])
def test_a_game_with_too_many_moves_is_written_as_far_as_it_can_be_read(played, kept):
    record = Record("zooloretto", RECORD.setup, tuple(f"load {n}" for n in range(played)))
    written = write_record(record)
    assert moves_that_fit(record) == kept
    assert read_record(written).moves == record.moves[:kept]
    assert json.loads(written).get("omitted_moves") == (played - kept or None)


@pytest.mark.parametrize("length", [102, 103, 500, 2_000_000])
def test_a_game_with_too_many_bytes_is_written_as_far_as_it_can_be_read(length):
    record = Record("zooloretto", RECORD.setup, ("x" * length,) * min(10_000, 4_000_000 // length))
    written = write_record(record)
    assert len(read_record(written).moves) == moves_that_fit(record) < len(record.moves)
    assert len(written) > MAX_RECORD_BYTES - length - 10


def test_spacing_gives_way_before_any_move_does():
    record = Record("zooloretto", RECORD.setup, ("x" * 101,) * 10_000)
    assert read_record(write_record(record)) == record


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_record_with_the_house_edition_deals_the_same_game(game):
    setup = Setup(players=2, seed=5, edition=game.house_edition())
    record = read_record(write_record(Record(game.name, setup, ())))
    assert game.start(record.setup) == game.start(setup)
