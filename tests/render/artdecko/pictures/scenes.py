"""Scenes to draw: small positions, whole games, and a table crowded to an edition's limits."""

from functools import cache

from PIL import ImageChops

import opponents
from render.artdecko import pictures
from render.scene import Scene
from render.words import words_in
from rules import Chance
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, STYLES
from tests.rules.artdecko import tables

NAMES = ("Ann", "Bob", "Cy", "Di")
AWKWARD_NAMES = ("W" * 32, "张伟🎨" * 10, "محمد عبد الله", "🦊" * 32)


def scene_of(state, viewer=None, events=(), names=NAMES):
    seen = tuple(ARTDECKO.seen(event, viewer) for event in events)
    view = ARTDECKO.view(state, viewer)
    return Scene(ARTDECKO, view, words_in(), names[: len(state.cards)], viewer, seen)


@cache
def history(players):
    """Each state of a game between computer players, with the events that led to it."""
    steps, chance = [(tables.start(players), ())], Chance(players)
    while mover := ARTDECKO.to_move(state := steps[-1][0]):
        move = opponents.choose(ARTDECKO, ARTDECKO.view(state, mover), "normal", chance)
        steps.append(ARTDECKO.play(state, move))
    return steps


def crowded():
    """Twelve cards in the hand, every ability in play, and other counts wherever they may be."""
    state = tables.start(
        4,
        edition={
            "market.pays": [0, 1, 2, 30, 68, 69, 70],
            "galleries.paintings": [4, 4, 4],
            "galleries.late_tokens": [20] * 12,
            "museum.h1": {"price": 20, "spaces": [99, 98, 97, 96, 95]},
            "museum.h2": {"price": 0, "spaces": [1]},
            "abilities.gold3-patron.amount": 17,
        },
    )
    every_card = " ".join((*ABILITIES, *STYLES, "gold1", "gold2", "gold5"))
    state = tables.holding(state, 1, " ".join((*ABILITIES, *STYLES[:4])), every_card, every_card)
    state = tables.hall(state, "h1", hung="1:pop 2:pop 3:surreal 4:nouveau 1:impression")
    state = tables.rated(state, nouveau=70, pop=69, gold=60)
    return tables.board(state, discount=17, favour=True, actions=4, ending="rating", fives=0)


def shared(scene):
    """Every picture that does not need a hand, by name."""
    boards = {board.key: board.picture for board in pictures.boards(scene)}
    return {"overview": pictures.overview(scene), "whole": pictures.whole(scene), **boards}


def private(scene):
    return {
        "hand": pictures.hand(scene),
        "preview": pictures.preview(scene),
        "paying": pictures.paying(scene, scene.view.hand[-2:]),
    }


def difference(one, other):
    """The box round all that differs between two pictures; None if nothing does."""
    return ImageChops.difference(one.draw(), other.draw()).getbbox()
