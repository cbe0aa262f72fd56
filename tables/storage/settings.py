"""Stored settings. Bad ones read as the defaults, or they would hold up other people's games."""

import logging
from dataclasses import replace
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import msgspec

from tables.plain import PersonalSettings, ServerSettings

Settings = TypeVar("Settings", PersonalSettings, ServerSettings)

_log = logging.getLogger("turnpost.tables")


def read_personal_settings(stored: str) -> PersonalSettings:
    settings = _read(stored, PersonalSettings)
    try:
        ZoneInfo(settings.time_zone or "UTC")
    except (ZoneInfoNotFoundError, ValueError, OSError):
        _log.warning("This machine lacks the time zone %r, so UTC is used", settings.time_zone)
        return replace(settings, time_zone=None)
    return settings


def read_server_settings(stored: str) -> ServerSettings:
    return _read(stored, ServerSettings)


def _read(stored: str, kind: type[Settings]) -> Settings:
    try:
        return msgspec.json.decode(stored, type=kind)
    except msgspec.MsgspecError:
        _log.warning("Damaged %s read as the defaults", kind.__name__)
        return kind()
