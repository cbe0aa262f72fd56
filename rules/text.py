"""Text, however an editor saved it or a keyboard typed it."""

from math import inf

_UNICODE = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"]
_ENCODINGS = [*_UNICODE, "cp1252", "latin_1"]
"""The last reads any bytes, so that a comment in yet another encoding spoils only itself."""
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


def decode_text(file: bytes) -> str:
    """Read UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends."""
    from charset_normalizer import from_bytes  # here, since no worker's process needs it

    readings = from_bytes(file, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
    text = max(map(str, readings), key=_plainness)
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def folded(text: str) -> str:
    """In lower case, with plain letters and digits for a Chinese keyboard's full-width ones."""
    return (text if text.isascii() else text.translate(_FULL_WIDTH)).lower()


def _plainness(text: str) -> tuple[bool, float]:
    """Our files are mostly ASCII. The library ranks readings as prose, and so misreads a token."""
    return "\0" not in text, len(text.encode("ascii", "ignore")) / (len(text) or 1)
