import json
import os
import subprocess
import sys
from contextlib import suppress

import pytest
import typer
from typer.testing import CliRunner

from cli.simulate import simulate
from rules import GAMES, read_record

app = typer.Typer()
app.command()(simulate)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def summary(*arguments):
    result = run(*arguments, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def kept(folder):
    return [read_record(file.read_bytes()) for file in sorted(folder.iterdir())]


def end_of(record):
    game = GAMES[record.game]
    state = game.start(record.setup)
    for text in record.moves:
        state, _ = game.play(state, game.read_move(state, text))
    assert game.to_move(state) is None
    return state


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_summary_agrees_with_the_records_as_seats_rotate(game, tmp_path):
    out = tmp_path / "new" / "folder"
    figures = summary(game.name, "--seats", "random,random,random", "--games", 4, "--out", out)
    records, wins = kept(out), [0.0] * 3
    for shift, record in enumerate(records):
        assert record.setup.edition == json.loads(json.dumps(game.house_edition()))
        winners = game.winners(end_of(record))
        for seat in winners:
            wins[(seat - 1 + shift) % 3] += 1 / len(winners)
    assert figures["games"] == len({record.moves for record in records}) == 4
    assert figures["moves"] == sum(len(record.moves) for record in records)
    assert figures["wins"] == pytest.approx(wins)
    assert figures["cpu_seconds"] > 0


def test_wins_follow_the_player_from_seat_to_seat(tmp_path):
    figures = summary("zooloretto", "--seats", " Random, NORMAL", "--games", 2, "--out", tmp_path)
    assert figures["wins"] == [0, 2]
    assert [GAMES["zooloretto"].winners(end_of(r)) for r in kept(tmp_path)] == [(2,), (1,)]


def test_a_shared_win_is_split(monkeypatch):
    monkeypatch.setattr(type(GAMES["aquaretto"]), "places", lambda game, state: (1, 1, 3))
    figures = summary("aquaretto", "--seats", "random,random,random", "--games", 1)
    assert figures["wins"] == [0.5, 0.5, 0]


def test_the_seed_decides_the_games(tmp_path):
    for folder, seed in (("a", 7), ("b", 7), ("c", "eight")):
        options = ["--games", 2, "--seed", seed, "--out", tmp_path / folder]
        summary("aquaretto", "--seats", "random,random", *options)
    assert kept(tmp_path / "a") == kept(tmp_path / "b") != kept(tmp_path / "c")


def test_without_json_it_prints_a_line_for_each_player():
    heading, first, second = run("zooloretto", "--games", 1).stdout.splitlines()
    assert heading.startswith("Zooloretto: 1 game, ")
    assert "normal: won 1 (100.0%)" in first
    assert "random: won 0 (0.0%)" in second


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game called “chess”"),
        (["zooloretto", "--seats", "normal,genius"], "no computer player called “genius”"),
        (["zooloretto", "--seats", "normal"], "2 to 5 players, not 1"),
        (["zooloretto", "--seats", ""], "2 to 5 players, not 0"),
        (["zooloretto", "--games", "0"], "at least 1"),
        (["zooloretto", "--seed", "\udcff"], "seed"),
        (["zooloretto", "--seats", "random,random", "--out", __file__], "Nothing can be written"),
    ],
)
def test_what_cannot_be_played_gets_one_line(arguments, cause):
    result = run(*arguments)
    [message] = result.stderr.splitlines()
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in message


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a pseudo-terminal")
def test_a_terminal_sees_a_progress_bar_that_stays_out_of_the_output(request):
    screen, terminal = os.openpty()
    command = [sys.executable, "-c", "from cli import main; main()", "simulate", "aquaretto"]
    with subprocess.Popen(
        [*command, "--seats", "random,random", "--games", "2", "--json"],
        cwd=request.config.rootpath,
        env={**os.environ, "TERM": "xterm"},
        stdout=subprocess.PIPE,
        stderr=terminal,
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(screen, 4096):
                shown += chunk
        os.close(screen)
        assert json.load(process.stdout)["games"] == 2
    assert b"100%" in shown
