"""Plain text into Markdown, and into a limited space."""

import re
from collections.abc import Iterable, Sequence

import regex

from render.messages.message import TEXT_LENGTH
from render.words import Words, length

_SEAT_EMOJI = "🔴🔵🟡🟣🟠"
_BULLET = regex.compile(rf"(?<=^(?:` *\d+` )?)[{_SEAT_EMOJI}] ", regex.MULTILINE)
_MARKUP = regex.compile(r"[\\*_~`|\[\]<]|^[#>-]|(?<=^\d+)\.(?= )")
_LIVE = regex.compile(r"@|:(?=//|\w+:)|(?<=discord)\.", regex.IGNORECASE)
_UNSEEN = regex.compile(r"[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]")
_RIGHT_TO_LEFT = regex.compile(
    r"[\p{bc=R}\p{bc=AL}](?:[\p{bc=R}\p{bc=AL}\p{M} ]*[\p{bc=R}\p{bc=AL}\p{M}])?"
)
_LETTERS = "A-Za-zÀ-ÿ\u4e00-\u9fff🤖"
_SIGNS = "0-9 ,;!?'’„“”()+/\\-−→…\u3001-\u301f\uff01-\uff1f"
"""The last two ranges are what a Chinese keyboard types."""
_HARMLESS = re.compile(rf"[{_LETTERS}](?:[{_LETTERS}{_SIGNS}]++|: |(?<!(?i:discord))\.)*")
"""Most text, which is then spared four passes."""
_MENDS = (
    (_UNSEEN, ""),
    (_MARKUP, r"\\\g<0>"),
    (_LIVE, "\\g<0>\N{ZERO WIDTH SPACE}"),
    (_RIGHT_TO_LEFT, "\N{FIRST STRONG ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"),
)


def escaped(text: str) -> str:
    """One line that shows as it is: no markup, mention, link, or spill of right-to-left order."""
    if _HARMLESS.fullmatch(text):
        return text
    for pattern, safe in _MENDS:
        text = pattern.sub(safe, text, concurrent=False)  # to let go of the GIL costs far more
    return text


def bold(text: str) -> str:
    return f"**{escaped(text)}**"


def small(text: str) -> str:
    return f"-# {escaped(text)}"


def with_commands(words: Words, safe: str) -> str:
    """Text that is already escaped, with its commands marked as code, which makes them tappable."""
    return regex.sub(rf"(?<!\S)/(?:{words('command-game.name')} )?[^\W\d_]+", r"`\g<0>`", safe)


def seat_emoji(seat: int) -> str:
    """The seat's colour in the pictures."""
    return _SEAT_EMOJI[seat - 1]


def without_seat_emoji(text: str) -> str:
    """Those that begin a line, or follow its number, and only repeat the name after them."""
    return _BULLET.sub("", text)


def clipped(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    text = text[: limit - 1]
    while length(text) >= limit:
        text = text[:-1]
    return text + "…"


def lines(*parts: str | Iterable[str]) -> str:
    flat = (line for part in parts for line in ([part] if isinstance(part, str) else part))
    return clipped("\n".join(line for line in flat if line), TEXT_LENGTH)


def latest_that_fit(story: Sequence[str], beside: Iterable[str]) -> Sequence[str]:
    """As many of a story's last lines as one message holds beside some others."""
    room = TEXT_LENGTH - sum(length(line) + 1 for line in beside)
    for count, line in enumerate(reversed(story)):
        room -= length(line) + 1
        if room < 0:
            return story[len(story) - count :]
    return story
