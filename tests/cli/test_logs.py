import io
import logging
import sqlite3
from types import FunctionType

import pytest

from cli.logs import start_logging
from rules import GAMES, Refusal, Setup
from tables import Damaged


@pytest.fixture
def log(monkeypatch):
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    start_logging("NOTSET", "the.bots.token")
    logging.getLogger().handlers[0].setStream(written := io.StringIO())
    monkeypatch.setattr(logger := logging.getLogger("turnpost.test"), "written", written, False)
    return logger


def test_no_token_is_logged(log):
    log.warning("the.bots.token at /interactions/12/abc-d/callback and '/webhooks/34/efg'")
    said = log.written.getvalue()
    assert "[token] at /interactions/12/[token]/callback and '/webhooks/34/[token]'" in said


def test_an_error_in_a_game_is_placed_but_not_quoted(log):
    game, secret = GAMES["zooloretto"], "secret".upper()
    try:
        try:
            game.read_move(game.start(Setup(players=2, seed="1")), secret)
        except Refusal as refusal:
            raise RuntimeError(str(refusal)) from refusal
    except RuntimeError as error:
        assert secret.lower() in str(error).lower()  # noqa: PT017
        log.exception("Failed")
    said = log.written.getvalue()
    assert "SECRET" not in said
    assert "UnreadableMove: [withheld]" in said
    assert "notation.py" in said


@pytest.mark.parametrize("package", ["clubs", "inputs", "opponents", "render", "rules", "tables"])
def test_no_package_that_handles_secrets_has_its_errors_quoted(log, package):
    def fail():
        raise KeyError("secret".upper())

    try:
        FunctionType(fail.__code__, {"__name__": f"{package}.module"})()
    except KeyError:
        log.exception("Failed")
    assert "KeyError: [withheld]" in log.written.getvalue()


def test_other_errors_are_quoted(log):
    log.error("Failed", exc_info=sqlite3.OperationalError("disk I/O error"))
    assert "OperationalError: disk I/O error" in log.written.getvalue()


def test_a_damaged_table_is_told_of_in_a_sentence(log):
    log.error("Failed", exc_info=Damaged(4, "state"))
    assert "Damaged: The stored state of table 4 cannot be read." in log.written.getvalue()
