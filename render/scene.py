"""What a game's words, menus and pictures are made from."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

import msgspec

from render.words import Words
from rules import Chance, Game, Score, Seat

T = TypeVar("T")
View = TypeVar("View")
Event = TypeVar("Event")


class _Unshuffled(Chance):
    """Nobody asks a guess where the hidden things lie, so it is spared the time to shuffle."""

    def shuffled(self, items: Iterable[T]) -> list[T]:
        return list(items)


@dataclass(frozen=True)
class Scene(Generic[View, Event]):
    """A game as one person sees it. Nothing in here is hidden from them."""

    game: Game[Any, View, Any, Event]
    view: View
    words: Words
    names: tuple[str, ...]
    """By seat, as people chose them: any script, up to 32 characters, not escaped."""
    viewer: Seat | None = None
    """None for a spectator, and for anything posted in public."""
    events: tuple[Event, ...] = ()
    """What is new, for pictures to mark: since the mover last moved, or in a panel this turn."""
    unconfirmed: bool = False
    """Whether the events are the viewer's own turn, which they have not yet finished."""
    over_shoulder: bool = False
    """Whether anyone may be reading, as in a review, so that the viewer is not called "you"."""
    done: int = 0
    """How many of an unfinished turn's first events are confirmed all the same."""

    @cached_property
    def guess(self) -> Any:
        """A state that fits the view. Trust it only for what the view shows."""
        return self.game.sample(self.view, _Unshuffled("scene"))

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        """By seat, as far as the view shows them."""
        return self.game.seen_scores(self.view)

    @property
    def mover(self) -> Seat | None:
        return self.game.to_move(self.guess)

    @property
    def seats(self) -> range:
        return range(1, len(self.names) + 1)

    def after(self, move: Any) -> "Scene[View, Event]":
        """Once the viewer has made this legal move. Whatever it reveals is only guessed."""
        state, _ = self.game.apply(self.guess, move)
        return replace(self, view=self.game.view(state, self.viewer))

    def name(self, seat: Seat) -> str:
        return self.names[seat - 1]

    def __reduce__(self) -> tuple[object, ...]:
        """As JSON, the view and the events are packed much sooner, and alike if they are equal."""
        if not isinstance(self.view, msgspec.Struct):
            return Scene, tuple(getattr(self, field.name) for field in fields(self))
        view, events = msgspec.json.encode(self.view), self.game.dump_events(self.events)
        rest = (self.unconfirmed, self.over_shoulder, self.done)
        seen = (type(self.view), view, self.words, self.names, self.viewer, events)
        return _unpacked, (self.game, *seen, *rest)


def _unpacked(
    game: Game[Any, View, Any, Event],
    view_type: type[View],
    view: bytes,
    words: Words,
    names: tuple[str, ...],
    viewer: Seat | None,
    events: str,
    *rest: Any,
) -> Scene[View, Event]:
    seen = msgspec.json.decode(view, type=view_type)
    return Scene(game, seen, words, names, viewer, game.load_events(events), *rest)
