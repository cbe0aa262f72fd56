"""`turnpost demo --language`, with a script in the place of the page's visitor."""

import pytest
from simcord.preview import Preview
from typer.testing import CliRunner

from cli.app import app


@pytest.fixture(autouse=True)
def elsewhere(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("cli.demo_launch.start_logging", lambda *_: None)


def test_the_lobby_and_private_replies_are_in_the_language(monkeypatch):
    seen = []

    async def visit(page):
        seen.append(page.channel.last_message.content)
        seen.append((await page.viewers[1].slash(page.channel, "score")).response.content)

    monkeypatch.setattr(Preview, "wait_closed", visit)
    result = CliRunner().invoke(app, ["demo", "--no-browser", "--language", "zh-tw"])
    assert "Press 加入電腦 and 開始" in result.output, result.exception
    lobby, reply = seen
    assert "Ann（桌主）" in lobby
    assert "還沒開始" in reply


def test_an_unknown_language_is_refused_with_those_that_there_are():
    result = CliRunner().invoke(app, ["demo", "--language", "Klingon"])
    assert result.exit_code == 2
    assert "“Klingon”" in result.output
    assert "zh-TW" in result.output
