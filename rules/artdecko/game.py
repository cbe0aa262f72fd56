"""Art Decko behind the common interface."""

from collections.abc import Mapping, Sequence
from typing import Any

from rules.artdecko import deal, edition_file, events, legal, notation, play, reasons, score, views
from rules.artdecko.cards import Pile
from rules.artdecko.events import Event
from rules.artdecko.moves import Move, Pay
from rules.artdecko.orders import ArtDeckoPlanning
from rules.artdecko.position import State, View
from rules.chance import Chance
from rules.game import Game, Option, Score, Seat, Setup, rank
from rules.refusal import IllegalMove


class ArtDecko(Game[State, View, Move, Event]):
    name = "artdecko"
    players = range(2, 5)
    options = (Option("one_per_gallery", default=False), Option("all_bonuses", default=False))
    has_secrets = True
    planning = ArtDeckoPlanning()

    def _deal(self, setup: Setup) -> State:
        return deal.deal(setup)

    def house_edition(self) -> Mapping[str, Any]:
        return edition_file.house_numbers()

    def read_edition(self, file: bytes) -> Mapping[str, Any]:
        return edition_file.read_numbers(file)

    def to_move(self, state: State) -> Seat | None:
        return state.position.mover

    def turn(self, state: State) -> int:
        return state.position.turn

    def round(self, state: State) -> int:
        return state.position.round

    def legal_moves(self, state: State) -> Sequence[Move]:
        return legal.legal_moves(state.position, _hand(state))

    def apply(self, state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
        return play.advance(state, move)

    def why_not(self, state: State, move: Move) -> IllegalMove:
        return reasons.why_not(state.position, _hand(state), move)

    def reveals(self, state: State, move: Move) -> bool:
        return play.reveals(state, move)

    def surprises(self, state: State, move: Move) -> bool:
        # A payment may turn up a card in the bank, but that costs the same whichever it is.
        return not isinstance(move, Pay) and self.reveals(state, move)

    def discloses(self, state: State, move: Move) -> bool:
        return views.discloses(state.position, move)

    def read_move(self, state: State, text: str) -> Move:
        return notation.read_move(state.position, text)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view_of(state, seat)

    def seen(self, event: Event, seat: Seat | None) -> Event:
        return events.seen(event, seat)

    def sample(self, view: View, chance: Chance) -> State:
        return views.sample(view, chance)

    def scores(self, state: State) -> tuple[Score, ...]:
        return score.scores(state.position, [own.owned for own in state.cards])

    def seen_scores(self, view: View) -> tuple[Score, ...]:
        return score.sure_scores(view.position, score.collections(view))

    def places(self, state: State) -> tuple[int, ...]:
        exhibits = state.position.exhibits
        scores = enumerate(self.scores(state), 1)
        return rank([(points.total, len(exhibits(seat))) for seat, points in scores])


def _hand(state: State) -> Pile:
    mover = state.position.mover
    return state.cards[mover - 1].hand if mover else ()


ARTDECKO = ArtDecko(State, Event)
