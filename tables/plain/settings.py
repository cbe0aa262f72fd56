"""What a person or a server has chosen for all their tables."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, time
from enum import StrEnum
from typing import Annotated

from msgspec import Meta

MOST_TABLES_A_SERVER = 2000
"""Open at once. Discord allows a server 500 channels and 1,000 active threads."""
DAYS_KEPT = 30
"""How long a server's data outlasts the bot's removal from it."""
NOTES_LENGTH = 900
"""Short enough to fit one message even if every character needs escaping."""


class TurnNotices(StrEnum):
    """How a person hears that it is their turn."""

    PING = "ping"
    DM = "dm"
    DIGEST = "digest"


@dataclass(frozen=True)
class PersonalSettings:
    time_zone: str | None = None
    quiet_hours: tuple[time, time] | None = None
    away_until: date | None = None
    """The last day away."""
    reminders_by_dm: bool = False
    words_only: bool = False
    """Private replies have words in place of pictures, as for a screen reader."""
    turn_notices: TurnNotices = TurnNotices.PING
    digest_at: Annotated[tuple[time, ...], Meta(min_length=1)] = (time(9), time(18))
    digest_language: str = "en"
    """Discord tells a person's language only with their own commands and clicks."""
    dm_refused: bool = False
    """Discord turned a digest away, so they are pinged again."""


@dataclass(frozen=True)
class ServerSettings:
    channels: tuple[int, ...] = ()
    """Where games may be opened, threads included. None listed means anywhere."""
    always_thread: bool = False
    table_limit: int | None = None
    keep_pictures: bool = True
    organiser_role: int | None = None
    """Its members may run leagues, like those who may manage events."""
    directory_channel: int | None = None
    """Where the list of open tables is kept."""
    results_channel: int | None = None
    language: str = "en"
    """Of that list: the language of the admin who placed it."""


@dataclass(frozen=True)
class Blanks:
    """The words that take a forgotten person's place at one table."""

    seat_labels: Sequence[str]
    computer_names: Sequence[str]
    post_line: str
