"""As much of Discord's JSON as discord.py reads."""

import random
from functools import lru_cache
from typing import Any

Json = dict[str, Any]

BOT_ID, OWNER_ID = 1001, 1002
TIME = "2026-01-01T00:00:00+00:00"
_EVERY_RIGHT = str(2**47 - 1)
_CHANNELS_A_SERVER = 10
_SYLLABLES = ["an", "bo", "chi", "da", "el", "fu", "gré", "ha", "ki", "lo", "mü", "no", "ri", "sa"]


@lru_cache(maxsize=256)
def name_of(user_id: int) -> str:
    return "".join(random.Random(user_id).choices(_SYLLABLES, k=4)).title()


def user(user_id: int) -> Json:
    return {"id": str(user_id), "username": name_of(user_id), "discriminator": "0", "avatar": None}


def bot_user() -> Json:
    return {**user(BOT_ID), "bot": True}


def application() -> Json:
    return {
        "id": str(BOT_ID),
        "name": "Turnpost",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(OWNER_ID),
        "verify_key": "",
        "flags": 0,
    }


def channel(channel_id: int) -> Json:
    return {"id": str(channel_id), "type": 0, "name": "games", "position": 0}


def thread(thread_id: int, parent_id: int, guild_id: int, name: str) -> Json:
    state = {"archived": False, "auto_archive_duration": 10080, "archive_timestamp": TIME}
    return {
        "id": str(thread_id),
        "type": 11,
        "name": name,
        "guild_id": str(guild_id),
        "parent_id": str(parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": state,
    }


def guild(guild_id: int) -> Json:
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": "309237763072"}
    return {
        "id": str(guild_id),
        "name": "Server",
        "unavailable": False,
        "member_count": 100,
        "owner_id": str(OWNER_ID),
        "roles": [everyone],
        "members": [member(bot_user())],
        "channels": [channel(guild_id + n) for n in range(1, _CHANNELS_A_SERVER + 1)],
    }


def message(message_id: int, channel_id: int, guild_id: int) -> Json:
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "guild_id": str(guild_id),
        "author": bot_user(),
        "type": 0,
        "flags": 0,
        "content": "",
        "timestamp": TIME,
        "edited_timestamp": None,
        **{name: [] for name in ("attachments", "components", "embeds", "mentions")},
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(number: int, user_id: int, channel_id: int, guild_id: int) -> Json:
    return {
        "id": str(number),
        "token": f"secret-of-{number}",
        "application_id": str(BOT_ID),
        "version": 1,
        "guild_id": str(guild_id),
        "channel_id": str(channel_id),
        "channel": channel(channel_id),
        "member": {**member(user(user_id)), "permissions": "0"},
        "app_permissions": _EVERY_RIGHT,
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-US",
    }


def member(person: Json) -> Json:
    return {"user": person, "roles": [], "joined_at": TIME, "flags": 0}
