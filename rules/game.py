"""What every game offers to the rest of Turnpost."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from rules.chance import Chance
from rules.orders import Planning, Routine
from rules.refusal import BadSetup, IllegalMove

Seat = int
"""Seats count from 1, as players do."""

State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")

_POINTS = itemgetter(1)


class Option(Struct, frozen=True):
    """A switch that the lobby offers."""

    name: str
    default: bool


class Setup(Struct, frozen=True, kw_only=True):
    """All that decides how a game begins."""

    players: int
    options: Mapping[str, bool] = {}
    seed: int | str | None = None
    piles: Mapping[str, Sequence[str]] | None = None
    """Each whole pile in drawing order, in place of a seed."""
    edition: Mapping[str, Any] | None = None
    """The game's numbers, for a game that has editions. None means those first released."""


class Score(Struct, frozen=True):
    """A seat's points, as named parts in the order of the score sheet."""

    parts: tuple[tuple[str, int], ...]
    partial: bool = False
    """Something hidden from whoever is looking may add to it."""

    @property
    def total(self) -> int:
        return sum(map(_POINTS, self.parts))


class Game(ABC, Generic[State, View, Move, Event]):
    """One game's rules.

    States, views, moves and events are immutable, and `str(move)` is the standard notation.
    A state holds everything. A view holds what one seat, or with `None` a spectator, may know.
    """

    name: str
    players: range
    options: tuple[Option, ...] = ()
    has_secrets: bool = False
    """Whether one seat knows something that another does not."""
    planning: Planning[View, Move] | None = None
    routine: Routine[View, Move] | None = None
    """For standing orders."""

    def __init__(self, state_type: type[State], event_type: Any) -> None:
        self._states = msgspec.json.Decoder(state_type)
        self._events = msgspec.json.Decoder(tuple[event_type, ...])

    # Setting up

    def start(self, setup: Setup) -> State:
        """The first position. Raises `BadSetup`."""
        if setup.players not in self.players:
            least, most = self.players[0], self.players[-1]
            raise BadSetup("player-count", count=setup.players, least=least, most=most)
        defaults = {option.name: option.default for option in self.options}
        for name in setup.options.keys() - defaults.keys():
            raise BadSetup("unknown-option", name=name)
        return self._deal(msgspec.structs.replace(setup, options={**defaults, **setup.options}))

    @abstractmethod
    def _deal(self, setup: Setup) -> State:
        """The first position, given a legal player count and a value for every option."""

    def house_edition(self) -> Mapping[str, Any] | None:
        """The numbers that new games use unless given others; None if the game has no editions."""
        return None

    def read_edition(self, file: bytes) -> Mapping[str, Any]:
        """Check an edition file, and return it as `Setup.edition`. Raises a `Refusal`."""
        raise BadSetup("no-editions", game=self.name)

    # Playing

    @abstractmethod
    def to_move(self, state: State) -> Seat | None:
        """Whose move it is; None once the game is over."""

    @abstractmethod
    def turn(self, state: State) -> int:
        """The turn's number, from 1. It rises when a turn ends, the last one too."""

    def round(self, state: State) -> int:
        """The round's number, from 1. Unless a game knows better, a round is a turn for each."""
        return 1 + (self.turn(state) - 1) // len(self.scores(state))

    @abstractmethod
    def legal_moves(self, state: State) -> Sequence[Move]:
        """Each distinct legal move once. They depend only on what the mover may know."""

    def is_legal(self, state: State, move: Move) -> bool:
        """Whether it is among `legal_moves`, which a game may tell without finding them all."""
        return move in self.legal_moves(state)

    def forced_move(self, state: State) -> Move | None:
        """The move to make without asking, where the mover has nothing to decide."""
        legal = self.legal_moves(state)
        return legal[0] if len(legal) == 1 else None

    def forced_moves(self, state: State, turn: int) -> tuple[Move, ...]:
        """Those from here to that turn's next choice or its end, as far as the mover can tell.

        So only the last of them may be one that `surprises`.
        """
        moves = []
        while self.turn(state) == turn and (move := self.forced_move(state)) is not None:
            moves.append(move)
            if self.surprises(state, move):
                break
            state, _ = self.apply(state, move)
        return tuple(moves)

    def play(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        """The next state and what happened. Raises `IllegalMove`."""
        if self.to_move(state) is None:
            raise IllegalMove("game-over")
        if not self.is_legal(state, move):
            raise self.why_not(state, move)
        return self.apply(state, move)

    @abstractmethod
    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        """Like `play`, for a move just taken from `legal_moves`: nothing is checked."""

    @abstractmethod
    def why_not(self, state: State, move: Move) -> IllegalMove:
        """The reason that a move is not among the legal ones, in a game still running."""

    @abstractmethod
    def reveals(self, state: State, move: Move) -> bool:
        """Whether this legal move would show the mover something hidden until now."""

    def surprises(self, state: State, move: Move) -> bool:
        """Whether this legal move reveals what may change the mover's score, or what is forced."""
        return self.reveals(state, move)

    def discloses(self, state: State, move: Move) -> bool:
        """Whether this legal move would show the others something that only the mover knows."""
        return False

    @abstractmethod
    def read_move(self, state: State, text: str) -> Move:
        """A move as people type it, legal or not. Raises `UnreadableMove` or `AmbiguousMove`."""

    # Who knows what

    @abstractmethod
    def view(self, state: State, seat: Seat | None) -> View: ...

    def seen(self, event: Event, seat: Seat | None) -> Event:
        """The event without what that seat may not know."""
        return event

    @abstractmethod
    def sample(self, view: View, chance: Chance) -> State:
        """A state that would give this view, with everything hidden guessed anew."""

    # Scoring

    @abstractmethod
    def scores(self, state: State) -> tuple[Score, ...]:
        """What each seat would have if the game ended now."""

    @abstractmethod
    def seen_scores(self, view: View) -> tuple[Score, ...]:
        """The scores as far as a view shows them: in full once the game is over."""

    @abstractmethod
    def places(self, state: State) -> tuple[int, ...]:
        """Each seat's place after tie-breaks, from 1. Seats still level share a place."""

    def winners(self, state: State) -> tuple[Seat, ...]:
        return tuple(seat for seat, place in enumerate(self.places(state), 1) if place == 1)

    def counters(self, state: State) -> Mapping[str, Sequence[int]]:
        """Figures by seat that a trace line shows beside the scores."""
        return {}

    # Storing

    def dump_state(self, state: State) -> str:
        return msgspec.json.encode(state).decode()

    def load_state(self, text: str) -> State:
        return self._states.decode(text)

    def dump_events(self, events: Sequence[Event]) -> str:
        return msgspec.json.encode(events).decode()

    def load_events(self, text: str) -> tuple[Event, ...]:
        return self._events.decode(text)


def rank(standings: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Places from (points, tie-break, …) by seat: one more than the number who did better."""
    return tuple(1 + sum(other > own for other in standings) for own in standings)
