"""Reading Art Decko's words and menus as a player would."""

from render.artdecko.presenter import ARTDECKO as PRESENTER
from render.scene import Scene
from render.words import words_in
from rules.artdecko import ARTDECKO

NAMES = ("Ann", "Bob", "Cleo", "Dev")


def scene(state, viewer=1):
    names = NAMES[: len(state.cards)]
    return Scene(ARTDECKO, ARTDECKO.view(state, viewer), words_in(), names, viewer)


def menu(state, path=()):
    return PRESENTER.menu(scene(state), path)


def choices(step):
    return [choice for group in step.groups for choice in group.choices]


def offer(state, move):
    """The label and the effect under which the first menu offers a move."""
    [choice] = [choice for choice in choices(menu(state)) if choice.move == move]
    return choice.label, choice.effect


def ticked(state, *cards):
    """The menu after ticking one item for each of these cards."""
    picker, keys = menu(state).picker, []
    for card in cards:
        free = (item.key for item in picker.items if item.key not in keys)
        keys.append(next(key for key in free if key.startswith(f"{card}.")))
    return menu(state, (*picker.path, *keys))
