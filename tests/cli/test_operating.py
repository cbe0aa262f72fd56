"""`doctor`, `backup` and `restore`, as whoever runs the bot uses them."""

import asyncio
import sqlite3
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from cli import doctor
from cli.app import app
from cli.findings import _in_words
from cli.settings import setting_names
from db import Database
from tables.checkup import Fault, Finding
from tests.db.kit import ask, contents, scribble_on, stored_database

TOKEN = "not.a-real.token"


@pytest.fixture(autouse=True)
def database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in setting_names():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TURNPOST_DATABASE", "turnpost.db")
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    return stored_database(tmp_path / "turnpost.db")


def turnpost(*arguments, status=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert TOKEN not in result.output
    return result.output


def the_fault():
    [line] = [line for line in turnpost("doctor", status=1).splitlines() if "FAULT" in line]
    return line


def test_the_doctor_passes_a_sound_installation_and_changes_nothing(database):
    before = contents(database.parent)
    said = turnpost("doctor")
    assert "Every game draws" in said
    assert "it migrates the database" in said
    assert said.endswith("4 tables load, and replay to their stored positions.\nNo faults found.\n")
    assert contents(database.parent) == before


def test_before_the_first_start_the_doctor_creates_nothing(database):
    database.unlink()
    assert "no database at turnpost.db yet" in turnpost("doctor")
    assert contents(database.parent) == {}


@pytest.mark.parametrize(
    ("name", "value", "complaint"),
    [
        ("DISCORD_TOKEN", f"{TOKEN}.extra", "does not look like a bot token"),
        ("TURNPOST_LOG_LEVEL", "loud", "must be one of"),
        ("TURNPOST_DATABASE", ".", "is a folder"),
        ("TURNPOST_DATABASE", "turnpost.db/inside.db", "cannot be created"),
    ],
)
def test_the_doctor_names_a_wrong_setting(monkeypatch, name, value, complaint):
    monkeypatch.setenv(name, value)
    assert complaint in the_fault()


@pytest.mark.parametrize(
    ("sql", "complaint"),
    [
        ("PRAGMA user_version = 999", "from a newer Turnpost"),
        ("DROP INDEX one_open_table_a_channel", "index one_open_table_a_channel is missing"),
        (
            "INSERT INTO notes VALUES (1, 99, '')",
            "1 row in “notes” belongs to a table that is gone",
        ),
        ("UPDATE moves SET move = 'secret' WHERE table_id = 4 AND ply = 2", ": Move 2 of its log"),
    ],
)
def test_the_doctor_names_a_fault_in_the_database(database, sql, complaint):
    ask(database, sql)
    fault = the_fault()
    assert complaint in fault
    assert "secret" not in fault


def test_the_doctor_finds_damaged_pages(database):
    scribble_on(database, "notes")
    assert "turnpost restore FILE" in turnpost("doctor", status=1)


@pytest.mark.parametrize("command", [["doctor"], ["backup", "b.db"]])
@pytest.mark.parametrize("length", [50, 20_000])
def test_a_database_that_is_cut_short_comes_with_advice(database, command, length):
    database.write_bytes(database.read_bytes()[:length])
    said = turnpost(*command, status=1)
    assert "damaged. If TURNPOST_DATABASE names the right file" in said


def test_the_doctor_does_not_call_an_emptied_database_sound(database):
    database.write_bytes(b"")
    said = turnpost("doctor")
    assert "turnpost.db is empty" in said
    assert "sound" not in said


def test_the_doctor_notes_a_misspelt_variable(monkeypatch):
    monkeypatch.setenv("TURNPOST_DATABSE", "other.db")
    said = turnpost("doctor", "--quick")
    assert "TURNPOST_DATABSE is set in the environment" in said
    assert "TURNPOST_DATABASE is set" not in said


def test_the_doctor_finds_a_nearly_full_disk(monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=2_000_000))
    assert "only 2.0 MB free" in the_fault()


def test_the_doctor_finds_a_broken_font(monkeypatch, capsys):
    def unreadable(*_, **__):
        raise OSError("unknown file format")

    monkeypatch.setattr("PIL.ImageFont.FreeTypeFont.getmask2", unreadable)
    with pytest.raises(typer.Exit):
        doctor.examine_everything(replay=False, letters="Ǯ")  # which no test has left in a cache
    assert "The font for “Ǯ” draws nothing" in capsys.readouterr().out


@pytest.mark.parametrize("exists", [True, False])
def test_the_doctor_finds_an_old_sqlite_even_before_the_first_start(database, monkeypatch, exists):
    if not exists:
        database.unlink()
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "has SQLite 3.31.1, and Turnpost needs 3.32 or newer" in the_fault()


@pytest.mark.parametrize("fault", Fault)
def test_every_fault_of_a_table_comes_with_advice(fault):
    said = _in_words(Finding(12345, 67890, False, fault, 1))
    assert said.startswith("Table 12345, in channel 67890: ")
    assert "a backup" in said


async def test_doctor_and_backup_work_while_the_bot_runs_and_restore_does_not(database):
    bot = await Database.open(database)
    try:
        assert "4 tables load." in await asyncio.to_thread(turnpost, "doctor", "--quick")
        assert "verified" in await asyncio.to_thread(turnpost, "backup", "b.db")
        assert "already running" in await asyncio.to_thread(turnpost, "restore", "b.db", status=1)
    finally:
        await bot.close()


def test_a_backup_brings_lost_games_back_in_its_own_version(database):
    turnpost("backup", "b.db")
    assert "never overwritten" in turnpost("backup", "b.db", status=1)
    assert "names a folder" in turnpost("backup", "backups/", status=1)
    ask(database, "DELETE FROM tables")
    assert "is kept as" in turnpost("restore", "b.db")
    assert ask(database, "SELECT count(*) FROM tables") == [(4,)]
    assert ask(database, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("name", ["", "-"])
def test_a_backup_needs_a_file(database, name):
    assert "Name a new file for the backup" in turnpost("backup", name, status=1)
    assert list(contents(database.parent)) == ["turnpost.db"]


def test_a_tilde_that_the_shell_left_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    turnpost("backup", "~/b.db")
    turnpost("restore", "~/b.db")
    assert (tmp_path / "b.db").exists()


def test_in_the_wrong_folder_backup_and_restore_point_to_the_setting(monkeypatch):
    monkeypatch.setenv("TURNPOST_DATABASE", "elsewhere.db")
    assert "TURNPOST_DATABASE" in turnpost("backup", "b.db", status=1)
    assert "no database there before" in turnpost("restore", "turnpost.db")


def test_a_damaged_backup_is_not_mistaken_for_a_damaged_database(database):
    database.with_name("b.db").write_bytes(database.read_bytes()[:20_000])
    said = turnpost("restore", "b.db", status=1)
    assert said == "The database b.db is damaged.\nNothing was restored.\n"


def test_a_backup_with_a_game_that_does_not_load_is_restored_only_on_request(database):
    turnpost("backup", "b.db")
    ask("b.db", "UPDATE tables SET state = '{' WHERE id = 3")
    before = database.read_bytes()
    said = turnpost("restore", "b.db", status=1)
    assert "Table 3" in said
    assert "Nothing was restored" in said
    assert database.read_bytes() == before
    assert "Table 3" in turnpost("restore", "b.db", "--anyway")
    assert ask(database, "SELECT state FROM tables WHERE id = 3") == [("{",)]
