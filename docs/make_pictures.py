"""Draws the README's pictures with the bot's own code: `make pictures`."""

from pathlib import Path

import opponents
from render import Scene, presenter_for, words_in
from rules import GAMES, Chance, Setup

NAMES = ("Ann", "Bob", "Cleo", "🤖 Gizmo")
MOMENTS = {"zooloretto": (3, 92), "aquaretto": (3, 86), "combined": (4, 164), "artdecko": (3, 26)}
"""By game: how many play, and the turn to show."""


def draw(name: str, players: int, turn: int) -> bytes:
    game, chance = GAMES[name], Chance("pictures")
    state = game.start(Setup(players=players, seed=4, edition=game.house_edition()))
    recent = []
    while game.turn(state) < turn and (seat := game.to_move(state)):
        is_recent = game.turn(state) > turn - players
        move = opponents.choose(game, game.view(state, seat), "normal", chance)
        state, events = game.play(state, move)
        recent += [game.seen(event, None) for event in events if is_recent]
    scene = Scene(game, game.view(state, None), words_in(), NAMES[:players], None, tuple(recent))
    return presenter_for(game).overview(scene).png()


if __name__ == "__main__":
    for name, (players, turn) in MOMENTS.items():
        Path(__file__).with_name("pictures").joinpath(f"{name}.png").write_bytes(
            draw(name, players, turn)
        )
