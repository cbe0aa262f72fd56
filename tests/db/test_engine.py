import sqlite3

import pytest

from db import DatabaseError, check_sqlite


def test_the_oldest_sqlite_that_is_named_will_do(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 32, 0))
    assert check_sqlite() == "3.32.0"


def test_a_sqlite_without_json_is_refused(monkeypatch):
    class WithoutJson(sqlite3.Connection):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.create_function("json_valid", 1, lambda _: 1 / 0)

    monkeypatch.setattr(sqlite3, "connect", WithoutJson)
    with pytest.raises(DatabaseError, match="built without the JSON functions"):
        check_sqlite()
