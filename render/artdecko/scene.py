"""Art Decko's scene."""

from render.scene import Scene
from rules.artdecko.events import Event
from rules.artdecko.position import View

ArtScene = Scene[View, Event]
