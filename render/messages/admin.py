"""A server's settings, and the bot's status."""

import math
from collections.abc import Mapping, Sequence

from render.messages.message import Message
from render.messages.parts import when
from render.messages.text import lines, small
from render.words import Words
from tables.plain import ServerSettings


def server_settings(words: Words, settings: ServerSettings) -> Message:
    channels = words.commas(f"<#{channel}>" for channel in settings.channels)
    text = words(
        "admin",
        channels=channels or words("admin-any-channel"),
        thread=int(settings.always_thread),
        limit=settings.table_limit or 0,
        pictures=int(settings.keep_pictures),
    )
    return Message(lines(text, small(words("admin-hint"))))


def status(
    words: Words,
    since: float,
    servers: int,
    delays: Sequence[float | None],
    census: Mapping[str, int],
) -> Message:
    """`delays` are the shards' in seconds: None for one that is away, infinite if not yet known."""
    up = [delay for delay in delays if delay is not None]
    slowest = round(1000 * max(filter(math.isfinite, up), default=0))
    shards = words("status-shards", servers=servers, up=len(up), all=len(delays), delay=slowest)
    return Message(
        lines(words("status-since", when=when(since)), shards, words("status-tables", **census))
    )
