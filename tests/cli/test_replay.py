import json
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from pathlib import Path

import pytest
import typer
from PIL import Image
from typer.testing import CliRunner

from cli.replay import replay
from render import Picture, presenter_for
from rules import GAMES, MAX_RECORD_BYTES, Record, write_record
from rules.trucks.events import Drew
from tests.rules.playouts import Table, playout

OPENING = ["draw", "load 1", "draw", "load 2", "draw", "load 3", "draw", "load 1"]
TURNPOST = [sys.executable, "-c", "from cli import main; main()"]

app = typer.Typer()
app.command()(replay)


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def refusal(*arguments):
    result = run(*arguments)
    assert result.exit_code == 1
    [message] = result.stderr.splitlines()
    return message


def record(moves=OPENING, file="game.json", **changes):
    fields = {"format": 1, "game": "zooloretto", "players": 3, "seed": 1, "moves": moves}
    Path(file).write_text(json.dumps({**fields, **changes}))
    return file


def whole_game(name):
    table = Table(name, 2)
    moves = tuple(str(step.move) for step in playout(table))
    Path("whole.json").write_bytes(write_record(Record(name, table.setup, moves)))
    return "whole.json", playout(table)


def trace(*arguments):
    return [json.loads(line) for line in run(*arguments, "--trace").stdout.splitlines()]


def test_a_trace_line_has_the_documented_form():
    [line] = trace(record([]))
    assert line == {
        "ply": 0,
        "to_move": 1,
        "legal": ["draw zoo"],
        "scores": [0, 0, 0],
        "coins": [2, 2, 2],
    }


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_game_is_traced_and_told_to_its_winners(name):
    file, steps = whole_game(name)
    game, end = GAMES[name], steps[-1].after
    *running, last = trace(file)
    assert [line["legal"] for line in running] == [list(map(str, step.legal)) for step in steps]
    assert not any("winners" in line for line in running)
    assert (last["ply"], last["to_move"], last["legal"]) == (len(steps), None, [])
    assert last["winners"] == list(game.winners(end))
    told = run(file).stdout.replace("−", "-")
    assert f"The game is over, and Player {last['winners'][0]}" in told
    for seat, score in enumerate(game.scores(end), 1):
        assert f"Player {seat}: {score.total} point" in told


def test_a_game_that_stops_anywhere_is_told_with_its_mover():
    told = run(record()).stdout
    assert told.startswith("game.json: Zooloretto, 3 players, after 8 moves\n")
    assert "Turn 5: Player 2 is to move." in told
    assert "Truck 3" in told


@pytest.mark.parametrize("name", GAMES)
def test_a_position_is_told_in_short_lines(name):
    file, _ = whole_game(name)
    assert max(map(len, run(file, "--at", "30").stdout.splitlines())) <= 80


def test_each_board_is_told_once():
    told = run(record()).stdout
    assert (told.count("Player 2 has"), told.count("Enclosure 1")) == (1, 3)


def test_a_missing_key_is_named_with_what_it_should_be():
    Path("game.json").write_text("{}")
    message = "game.json: The record has no “format”. It should be the number 1."
    assert refusal("game.json") == message


def test_several_files_follow_each_other_and_a_bad_one_stops_no_other():
    files = [record(OPENING[:1], "a.json"), "missing.json", record(OPENING[:2], "b.json")]
    assert [line["ply"] for line in trace(*files)] == [0, 1, 0, 1, 2]
    assert refusal(*files).startswith("missing.json: The file cannot be read")


@pytest.mark.parametrize(
    ("changes", "beginning", "cause"),
    [
        ({"moves": ["draw", "load 1", "take 2"]}, "game.json: move 3, “take 2”: ", "ruck 2"),
        ({"moves": ["dance"]}, "game.json: move 1, “dance”: ", "not a move"),
        ({"moves": ["draw"], "game": "combined"}, "game.json: move 1, “draw”: ", "draw aqua"),
        ({"moves": ["a\nb\x1b[2J"]}, "game.json: move 1, “a\\nb\\x1b[2J”: ", "not a move"),
        ({"moves": ["x" * 9000]}, f"game.json: move 1, “{'x' * 60}…”: ", "not a move"),
        ({"players": 6}, "game.json: ", "2 to 5 players"),
        ({"game": "chess"}, "game.json: ", "no game called “chess”"),
        ({"setup": {"zoo": ["unicorn"]}}, "game.json: ", "unicorn"),
        ({"players": "many"}, "game.json: ", "“players” should be the number of players"),
        ({"moves": [3]}, "game.json: ", "“moves” should be a list of strings"),
        ({"seed": None}, "game.json: ", "seed"),
    ],
)
def test_a_bad_record_gets_one_line_with_file_move_and_reason(changes, beginning, cause):
    message = refusal(record(**changes))
    assert message.startswith(beginning)
    assert cause in message.removeprefix(beginning)


def test_a_move_after_the_end_is_refused():
    file, steps = whole_game("aquaretto")
    fields = json.loads(Path(file).read_bytes())
    message = refusal(record(**{**fields, "moves": [*fields["moves"], "draw"]}))
    assert message == f"game.json: move {len(steps) + 1}, “draw”: The game is over."


def test_a_folder_is_refused():
    assert refusal(".").startswith(".: The file cannot be read")


def test_a_huge_file_is_refused_without_being_read_whole():
    with Path("huge.json").open("wb") as file:
        file.truncate(50 * MAX_RECORD_BYTES)
    assert "too large" in refusal("huge.json")
    tracemalloc.start()
    refusal("huge.json")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 5 * MAX_RECORD_BYTES


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--at", "9"], "positions are 0 to 8"),
        (["--at", "-1"], "positions are 0 to 8"),
        (["--whole"], "need --picture"),
        (["--seat", "1"], "need --picture"),
        (["--picture", "out.png", "--seat", "4"], "seats are 1 to 3"),
        (["--picture", "out.png", "--seat", "0"], "seats are 1 to 3"),
        (["--picture", "out.png", "--seat", "1", "--whole"], "one of them"),
        (["--picture", "out.png", "game.json"], "one record"),
        (["--picture", "out.jpg"], "ends in .png"),
        (["--picture", "game.json"], "a record’s name"),
        (["--picture", "nowhere/out.png"], "nowhere/out.png: Nothing can be written"),
    ],
)
def test_options_that_cannot_be_met_are_refused_and_nothing_is_written(options, cause):
    before = Path(record()).read_bytes()
    assert cause in refusal("game.json", *options)
    assert [path.read_bytes() for path in Path().iterdir()] == [before]


def test_each_choice_of_picture_draws_another():
    file, _ = whole_game("zooloretto")
    drawn = set()
    for options in ([], ["--at", "9"], ["--seat", "1"], ["--seat", "2"], ["--whole"]):
        assert run(file, "--picture", "out.png", *options).exit_code == 0
        with Image.open("out.png") as image:
            assert image.format == "PNG"
        drawn.add(Path("out.png").read_bytes())
    assert len(drawn) == 5


@pytest.fixture
def scenes(monkeypatch):
    """The scenes that the turn post's picture was asked for."""
    asked = []

    def overview(scene):
        asked.append(scene)
        return Picture("", lambda: Image.new("RGB", (1, 1)))

    monkeypatch.setattr(
        "cli.replay.presenter_for", lambda game: replace(presenter_for(game), overview=overview)
    )
    return asked


@pytest.mark.parametrize(("at", "drawers"), [(0, []), (4, [1, 2]), (6, [2, 3]), (7, [2, 3, 1])])
def test_the_picture_marks_what_happened_since_the_movers_last_turn(scenes, at, drawers):
    run(record(), "--picture", "out.png", "--at", str(at))
    assert [event.seat for event in scenes[0].events if isinstance(event, Drew)] == drawers


def test_the_picture_knows_only_what_a_spectator_does(scenes):
    file, steps = whole_game("artdecko")
    game = GAMES["artdecko"]
    run(file, "--picture", "out.png", "--at", "20")
    public = [game.seen(event, None) for step in steps[:20] for event in step.events]
    assert scenes[0].view == game.view(steps[20].state, None)
    assert list(scenes[0].events) == public[-len(scenes[0].events) :]


def test_a_closed_pipe_ends_it_quietly(request):
    command = [*TURNPOST, "replay", str(Path(record()).resolve()), "--trace"]
    with subprocess.Popen(
        command, cwd=request.config.rootpath, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 1
