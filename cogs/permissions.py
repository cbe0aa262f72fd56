"""What the bot must be allowed to do in a channel."""

import discord

from cogs.call import Call
from render.messages import notices

_ALWAYS = ("view_channel", "embed_links", "attach_files", "read_message_history")
_IN_CHANNEL = ("send_messages", *_ALWAYS)
_IN_THREAD = ("send_messages_in_threads", *_ALWAYS)
_NEW_THREAD = ("create_public_threads", *_IN_THREAD)

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys((*_IN_CHANNEL, *_NEW_THREAD), True))


def check_permissions(call: Call, *, new_thread: bool = False) -> None:
    """Refuse, naming what is missing, unless a game could be played here or in a new thread."""
    in_thread = isinstance(call.interaction.channel, discord.Thread)
    needed = _NEW_THREAD if new_thread else _IN_THREAD if in_thread else _IN_CHANNEL
    granted = call.interaction.app_permissions
    if missing := [name for name in needed if not getattr(granted, name)]:
        raise notices.missing_permissions(call.words, missing)
