import re
import sys

import pytest

from cli import main


@pytest.fixture
def turnpost(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["turnpost", *arguments])
        with pytest.raises(SystemExit) as stopped:
            main()
        assert stopped.value.code == 0
        return capsys.readouterr().out

    return run


def test_the_version_is_printed(turnpost):
    assert re.fullmatch(r"turnpost \d+\.\d+\S*\n", turnpost("--version"))


@pytest.mark.parametrize(
    "command", ["", "run", "demo", "commands", "replay", "simulate", "doctor", "backup", "restore"]
)
def test_help_shows_no_python_types(turnpost, command):
    text = turnpost(*command.split(), "--help")
    assert text.startswith("Usage: turnpost")
    assert not re.search(r"<[a-z]", text)
