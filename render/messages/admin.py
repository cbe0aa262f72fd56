"""A server's settings, and the bot's status."""

import math
from collections.abc import Mapping, Sequence

from render.messages.message import Message
from render.messages.notices import permission_names
from render.messages.parts import when
from render.messages.text import bold, latest_that_fit, lines, small, with_commands
from render.words import Words
from tables.plain import MOST_TABLES_A_SERVER, ServerSettings


def server_settings(
    words: Words,
    settings: ServerSettings,
    lacking: Mapping[int, Sequence[str]],
    unable: Mapping[int, Sequence[str]],
) -> Message:
    """`lacking` gives, by game channel, the permissions that the bot needs there and has not.

    `unable` gives the same for the channels of the directory and the results.
    """
    limit = min(settings.table_limit or MOST_TABLES_A_SERVER, MOST_TABLES_A_SERVER)
    channels = words.commas(f"<#{channel}>" for channel in settings.channels)
    text = words(
        "admin",
        channels=channels or words("admin-any-channel"),
        thread=int(settings.always_thread),
        limit=limit,
        highest=int(limit == MOST_TABLES_A_SERVER),
        pictures=int(settings.keep_pictures),
    )
    role = settings.organiser_role
    organisers = words("admin-role", role=f"<@&{role}>") if role else words("admin-no-role")
    directory, results = (
        f"<#{channel}>" if channel else words("admin-no-channel")
        for channel in (settings.directory_channel, settings.results_channel)
    )
    text = lines(text, organisers, words("admin-kept", directory=directory, results=results))
    warnings = [
        words(key, channel=f"<#{channel}>", names=permission_names(words, names))
        for key, by_channel in (("admin-lacks", lacking), ("admin-cannot-post", unable))
        for channel, names in by_channel.items()
        if names
    ]
    hint = with_commands(words, small(words("admin-hint")))
    return Message(lines(text, latest_that_fit(warnings, beside=(text, hint)), hint))


def forum_added(words: Words, forum_id: int, missing_tags: Sequence[str]) -> Message:
    tags = words.series(map(bold, missing_tags))
    advice = words("admin-forum-tags", tags=tags) if missing_tags else ""
    return Message(lines(words("admin-forum", channel=f"<#{forum_id}>"), advice))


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
