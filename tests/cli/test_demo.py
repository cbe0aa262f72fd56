import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest
from typer.testing import CliRunner

from cli.app import app


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cli.demo.start_logging", lambda *_: None)


def test_it_opens_in_the_language(monkeypatch):
    seen = []

    async def visit(community):
        seen.extend(community.simulation.history(next(iter(community.people)), community.home.id))

    monkeypatch.setattr("demo.run.Robots", lambda c: SimpleNamespace(play=lambda: visit(c)))
    monkeypatch.setattr("demo.run.RobotLeague", lambda _: SimpleNamespace(play=AsyncMock()))
    result = CliRunner().invoke(app, ["demo", "--no-browser", "--language", "zh-tw"])
    assert "Press 加入電腦 and 開始" in result.output, result.exception
    *_, lobby, welcome = seen
    assert "Ann（桌主）" in lobby.text
    assert "第一次來嗎" in welcome.text


def test_a_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(app, ["demo", "--no-browser", "--port", str(port)])
    assert result.exit_code == 1
    assert f"cannot listen on port {port}" in result.output


def test_an_unknown_language_is_refused_with_those_that_there_are():
    result = CliRunner().invoke(app, ["demo", "--language", "Klingon"])
    assert result.exit_code == 2
    assert "“Klingon”" in result.output
    assert "zh-TW" in result.output
