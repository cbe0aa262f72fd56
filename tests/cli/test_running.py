"""Settings, and what `turnpost run` says. No test here gets as far as the network."""

import asyncio
import json
import logging
import sqlite3
import ssl
from pathlib import Path

import discord
import pytest
import typer
from typer.testing import CliRunner

from bot import Turnpost
from cli.app import app
from cli.settings import load_settings, setting_names
from db import Database, claimed
from docs.make_commands import PAGE, page
from tests.db.kit import scribble_on

TOKEN = "not.a-real.token"
ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    async def never_connect(self, token):
        raise AssertionError("the bot tried to log in")

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Turnpost, "start", never_connect)
    monkeypatch.setattr(logging.root, "handlers", [])
    for name in setting_names():
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    return tmp_path


def turnpost(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


@pytest.mark.parametrize(
    "saved",
    [
        f"DISCORD_TOKEN={TOKEN}".encode(),
        f"# mine\r\n\r\nexport DISCORD_TOKEN = '{TOKEN}'  # new\r\n".encode("utf-8-sig"),
        f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16"),
        f"# Schlüssel\nDISCORD_TOKEN=“{TOKEN}”".encode("cp1252"),
        f"DISCORD_TOKEN=\ndiscord_token=Bot {TOKEN} ".encode(),
    ],
)
def test_a_settings_file_reads_the_same_however_it_was_saved(folder, saved):
    (folder / ".env").write_bytes(saved)
    assert load_settings().token == TOKEN


def test_a_windows_path_keeps_its_backslashes(folder):
    (folder / ".env").write_text(r'TURNPOST_DATABASE="C:\new\turnpost.db"')
    assert str(load_settings().database) == r"C:\new\turnpost.db"


def test_the_environment_wins_over_the_file(folder, monkeypatch):
    (folder / ".env").write_text("TURNPOST_LOG_LEVEL=error")
    monkeypatch.setenv("TURNPOST_LOG_LEVEL", "debug")
    assert load_settings().log_level == "DEBUG"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (f"# token\n\n{TOKEN}\n", "line 3"),
        ("TURNPOST_DATABSE=x.db", "TURNPOST_DATABSE is not a setting"),
        ("TURNPOST_DATABASE=~no-such-user/x.db", "a user who does not exist"),
        ("TURNPOST_LOG_LEVEL=loud", "must be one of"),
        ("TURNPOST_PAINTERS=0", "whole number from 1 to 32"),
        ("TURNPOST_PAINTERS=²", "whole number from 1 to 32"),
        ("TURNPOST_REQUEST_LIMIT=49.5", "TURNPOST_REQUEST_LIMIT is “49.5”"),
        (f"DISCORD_TOKEN={TOKEN}\nDISCORD_TOKEN=a.b.c", "twice"),
        ("TURNPOST_EDITION_ARTDECKO=absent.toml", "ARTDECKO: absent.toml cannot be read"),
        ("TURNPOST_EDITION_ARTDECKO=.env", "TURNPOST_EDITION_ARTDECKO: .env:"),
    ],
)
def test_a_faulty_setting_is_named(folder, capsys, text, complaint):
    (folder / ".env").write_text(text)
    with pytest.raises(typer.Exit) as stopped:
        load_settings()
    assert stopped.value.exit_code == 78
    said = capsys.readouterr().err
    assert complaint in said
    assert TOKEN not in said


def test_painters_and_the_request_limit_can_be_set(folder):
    assert (load_settings().painters, load_settings().request_limit) == (None, 50)
    (folder / ".env").write_text("TURNPOST_PAINTERS=4\nTURNPOST_REQUEST_LIMIT='1200'")
    assert (load_settings().painters, load_settings().request_limit) == (4, 1200)


def test_the_example_file_explains_every_setting_and_changes_none(folder):
    defaults = load_settings()
    example = (ROOT / ".env.example").read_text(encoding="utf-8")
    (folder / ".env").write_text(example, encoding="utf-8")
    assert load_settings() == defaults
    assert [name for name in setting_names() if f"{name}=" not in example] == []


@pytest.mark.parametrize(
    ("token", "complaint"), [("", "is not set"), ("123456789", "does not look like a bot token")]
)
def test_a_missing_or_malformed_token_gets_a_plain_message(monkeypatch, token, complaint):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = turnpost("run")
    assert result.exit_code == 78
    assert complaint in result.output


def test_a_rejected_token_gets_a_plain_message_and_reaches_no_log(monkeypatch):
    async def rejected(self, token):
        logging.getLogger("discord").warning("Logging in with %s", token)
        raise discord.LoginFailure

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(Turnpost, "start", rejected)
    result = turnpost("run")
    assert result.exit_code == 78
    assert "Discord rejected the token" in result.output
    assert "Logging in with [token]" in result.output
    assert TOKEN not in result.output + repr(load_settings())


def test_a_python_without_certificates_can_still_verify_discord(folder, monkeypatch):
    contexts = []

    async def start(bot, _token):
        contexts.append(bot.http.connector._ssl)

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setenv("SSL_CERT_FILE", str(folder / "none"))
    monkeypatch.setenv("SSL_CERT_DIR", str(folder / "none"))
    monkeypatch.setattr(Turnpost, "start", start)
    turnpost("run")
    [context] = contexts
    assert len(context.get_ca_certs()) > 50
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_an_old_sqlite_is_refused_before_anything_is_created(folder, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    result = turnpost("run")
    assert result.exit_code == 78
    assert "needs 3.32 or newer" in result.output
    assert list(folder.iterdir()) == []


def test_a_second_bot_is_refused_before_it_logs_in_and_may_try_again(folder, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    with claimed(folder / "turnpost.db"):
        result = turnpost("run")
    assert result.exit_code == 1
    assert "Another Turnpost is already running" in result.output


def test_a_file_that_is_no_database_is_a_wrong_setting(folder, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    (folder / "turnpost.db").write_text("milk, eggs")
    result = turnpost("run")
    assert result.exit_code == 78
    assert "turnpost.db is not a database" in result.output


def test_damage_that_shows_only_once_the_bot_is_starting_gets_advice(folder, monkeypatch):
    async def create():
        await (await Database.open(folder / "turnpost.db")).close()

    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    monkeypatch.setattr(Turnpost, "start", lambda bot, _: bot.setup_hook())
    asyncio.run(create())
    scribble_on(folder / "turnpost.db", "facts")
    monkeypatch.setattr("discord.app_commands.CommandTree.sync", None)
    result = turnpost("run")
    assert result.exit_code == 78
    assert "turnpost.db is damaged" in result.output
    assert "turnpost restore FILE" in result.output


def test_without_a_token_the_bare_command_explains_and_starts_the_demo(monkeypatch):
    started = []
    monkeypatch.setattr("cli.run.run_demo", lambda *_, **options: started.append(options))
    assert "discord.com/developers" in turnpost().output
    assert len(started) == 1


def test_commands_lists_the_tree_with_where_each_is_offered():
    commands = json.loads(turnpost("commands", "--json").output)
    assert {"game", "board", "move", "score", "log", "rules", "help"} <= {
        c["name"] for c in commands
    }
    contexts = {command["name"]: command["contexts"] for command in commands}
    assert (contexts["admin"], contexts["games"]) == ([0], [0, 1])
    assert "/game new [game]" in turnpost("commands").output


def test_the_manual_names_every_command():
    written = PAGE.read_text(encoding="utf-8")
    commands = json.loads(turnpost("commands", "--json").output)
    assert written == page(commands), "run python docs/make_commands.py"
    assert "| `/game new` | Open a lobby for a new game | `/spiel neu` | `/遊戲 開桌` |" in written
    assert "| ↳ `file` (required) |" in written
