"""Numbered migrations. SQLite's `user_version` holds the number of the last one applied."""

from importlib.resources import files

MIGRATIONS = {
    int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
    for file in files("db").joinpath("migrations").iterdir()
    if file.name.endswith(".sql")
}


def latest_version() -> int:
    return max(MIGRATIONS)


def migrations_after(version: int) -> dict[int, str]:
    """In order, by the version that it leads to: a script that applies whole or not at all."""
    return {
        number: f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;"
        for number, script in sorted(MIGRATIONS.items())
        if number > version
    }
