"""Stored settings. Bad ones read as the defaults, or they would hold up other people's games."""

import logging
from dataclasses import replace
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from db import Queries
from tables.plain import PersonalSettings, ServerSettings

Kind = TypeVar("Kind", PersonalSettings, ServerSettings)

_log = logging.getLogger("turnpost.tables")


async def personal_settings(queries: Queries, user_id: int | None) -> PersonalSettings:
    settings = _read(await queries.people.get(user_id) if user_id else "{}", PersonalSettings)
    try:
        ZoneInfo(settings.time_zone or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        _log.warning("This machine lacks the time zone %r, so UTC is used", settings.time_zone)
        return replace(settings, time_zone=None)
    return settings


async def server_settings(queries: Queries, guild_id: int) -> ServerSettings:
    return _read(await queries.servers.get(guild_id), ServerSettings)


def _read(stored: str, kind: type[Kind]) -> Kind:
    try:
        return msgspec.json.decode(stored, type=kind)
    except msgspec.MsgspecError:
        _log.warning("Damaged %s read as the defaults", kind.__name__)
        return kind()
