"""A server's settings."""

from render.messages.message import Message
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
