"""What the bot must be allowed in a channel, and the link that asks for it."""

import discord

_ALWAYS = ("view_channel", "embed_links", "attach_files", "read_message_history")
IN_CHANNEL = ("send_messages", *_ALWAYS)
IN_THREAD = ("send_messages_in_threads", *_ALWAYS)
NEW_THREAD = ("create_public_threads", *IN_THREAD)
NEW_POST = ("send_messages", *IN_THREAD)
"""In a forum, where Discord calls the first Create Posts."""

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys((*IN_CHANNEL, *NEW_THREAD), True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)
