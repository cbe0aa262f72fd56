"""Numbered migrations. SQLite's `user_version` holds the number of the last one applied."""

from importlib.resources import files

import aiosqlite


def _migrations() -> dict[int, str]:
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in files("db").joinpath("migrations").iterdir()
        if file.name.endswith(".sql")
    }


def latest_version() -> int:
    return max(_migrations())


async def stored_version(connection: aiosqlite.Connection) -> int:
    [(version,)] = await connection.execute_fetchall("PRAGMA user_version")
    return int(version)


async def migrate(connection: aiosqlite.Connection) -> None:
    """Apply what is missing, each migration whole or not at all."""
    version = await stored_version(connection)
    for number, script in sorted(_migrations().items()):
        if number > version:
            await connection.executescript(
                f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;"
            )
