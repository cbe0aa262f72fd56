"""Text, however an editor saved it or a keyboard typed it."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def decode_text(file: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    try:
        text = file.decode(_encoding(file))
    except UnicodeDecodeError:
        text = file.decode("cp1252", errors="replace")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def folded(text: str) -> str:
    """In lower case, with plain letters and digits for a Chinese keyboard's full-width ones."""
    return (text if text.isascii() else text.translate(_FULL_WIDTH)).lower()


def _encoding(file: bytes) -> str:
    for mark, encoding in _MARKS:
        if file.startswith(mark):
            return encoding
    # Unmarked UTF-16: every file that we read begins with an ASCII character.
    if file[:1] == b"\0":
        return "utf-16-be"
    return "utf-16-le" if file[1:2] == b"\0" else "utf-8"
