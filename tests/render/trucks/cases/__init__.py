"""Positions from real games in which a short summary would mislead."""

from pathlib import Path

from render import Scene, words_in
from rules import GAMES, read_record
from tests.render.scenes import NAMES


def case(name):
    record = read_record(Path(__file__).with_name(f"{name}.json").read_bytes())
    game = GAMES[record.game]
    state = game.start(record.setup)
    for move in record.moves:
        state, _ = game.play(state, game.read_move(state, move))
    return Scene(game, game.view(state, None), words_in(), NAMES[: record.setup.players])
