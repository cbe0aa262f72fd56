"""Scenes of any game."""

from render import Scene, words_in
from tests.rules import playouts

NAMES = ("Ann", "🤖 Gizmo", "Cy", "Dee", "Eve")
AWKWARD_NAMES = ("W" * 32, "محمد عبد الله", "王" * 32, "👨‍👩‍👧‍👦" * 4, "ᚠᚢᚦ")


def played(name, players, share, names=NAMES):
    """A random game of any kind when that share of it is over, with its last moves as news."""
    table = playouts.Table(name, players)
    steps = playouts.playout(table)
    steps = steps[: max(1, round(share * len(steps)))]
    events = tuple(event for step in steps[-8:] for event in step.events)
    view = table.game.view(steps[-1].after, None)
    return Scene(table.game, view, words_in(), names[:players], None, events)
