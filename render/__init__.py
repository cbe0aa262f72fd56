"""A view becomes pictures, words and menus."""

from render.picture import Picture
from render.scene import Scene
from render.shelf import presenter_for
from render.words import Words, words_in

__all__ = ["Picture", "Scene", "Words", "presenter_for", "words_in"]
