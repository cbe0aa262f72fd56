"""The truck games' scene, and the marks by which a menu points into its picture."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from render.scene import Scene
from rules.trucks.events import Event
from rules.trucks.grid import Space
from rules.trucks.moves import Build, Place
from rules.trucks.position import View
from rules.trucks.tiles import Sort, Tile

TruckScene = Scene[View, Event]


@dataclass(frozen=True)
class Marks:
    """What one step of the panel adds to the mover's close-up."""

    board: Sort
    """Whether the step is about the zoo or the park."""
    tile: Tile | None = None
    """The tile being placed. For a stall, an enclosure in `places` means its stall space."""
    places: Mapping[Place, str] = field(default_factory=dict)
    """Each legal place (enclosure, barn, depot, space or job), with its button's short label."""
    sites: Mapping[tuple[Space, ...], str] = field(default_factory=dict)
    """Each place for an expansion of one shape, with its label. They overlap one another."""
    shapes: Sequence[Build] = ()
    """An example of each shape of expansion on offer."""
    caption: str = ""
    """What the step is about, if not a tile or an expansion."""
