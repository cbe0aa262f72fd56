from pathlib import Path

import pytest

from rules import decode_text

EDITION = (Path(__file__).parent / "artdecko/edition.toml").read_text(encoding="utf-8")
SHAPES = (
    "TURNPOST_DATABASE=C:\\Users\\{}\\turnpost.db\n",
    "# {}\nDISCORD_TOKEN=bed-_d91Z12Mcbd36XY14eIIdc7Z82761c047XZ1z",
    '{{"format": 1, "seed": "{}"}}',
    "# {}\n" + EDITION.replace("{", "{{").replace("}", "}}"),
)
WESTERN = ("Ann", "é", "Jürgen", "AnnÉÈ", "€5", "“x”", "Größe\xa0–", "+AGE- ~{")
OTHERS = ("棋王", "動物園的資料" * 10, "🦓", "مو", "ÉÈユーザー’", "Привет")
UNICODE = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["unmarked", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_its_mark(encoding, mark):
    for text in (shape.format(name) for shape in SHAPES for name in WESTERN + OTHERS):
        assert decode_text((mark + text).encode(encoding)) == text


@pytest.mark.parametrize("name", WESTERN)
def test_windows_1252_is_read(name):
    for text in (shape.format(name) for shape in SHAPES):
        assert decode_text(text.encode("cp1252")) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_only_accent_may_come_at_the_end_of_a_long_file(encoding):
    assert decode_text(("#\n" * 300_000 + "# Zoë\n").encode(encoding)).endswith("# Zoë\n")


@pytest.mark.parametrize("encoding", ["big5", "shift_jis", "gbk"])
def test_a_comment_in_another_encoding_costs_no_setting(encoding):
    assert decode_text("# 動物園、資料\nA=1\n".encode(encoding)).endswith("\nA=1\n")


def test_line_ends_become_one_kind():
    assert decode_text(b"a\r\nb\rc\n\r\n") == "a\nb\nc\n\n"


def test_an_empty_file_is_empty_text():
    assert decode_text(b"") == decode_text(b"\xef\xbb\xbf") == decode_text(b"\xff\xfe") == ""
