"""From a state to what one seat knows of it, and back by guessing the rest."""

from rules.artdecko import cards
from rules.artdecko.cards import Pile, Style, lacking, pile, without
from rules.artdecko.deal import all_threes
from rules.artdecko.moves import Acquire, Deal, Exhibit, Move, Pay, Use
from rules.artdecko.position import Cards, Position, Sizes, State, View
from rules.chance import Chance
from rules.game import Seat


def view_of(state: State, seat: Seat | None) -> View:
    own = None
    if seat is not None:
        held = state.cards[seat - 1]
        own = Cards(held.hand, pile(held.deck), held.discard)
    sizes = tuple(Sizes(len(one.hand), len(one.deck), len(one.discard)) for one in state.cards)
    return View(state.position, seat, own, sizes, len(state.paintings), len(state.threes))


def discloses(position: Position, move: Move) -> bool:
    """Whether a move tells the others anything of the mover's hand."""
    match move:
        case Acquire():
            return bool(position.price(move))  # It is legal only if the hand can pay.
        case Pay(money):
            return bool(money)
    return isinstance(move, Exhibit | Use)


def sample(view: View, chance: Chance) -> State:
    position = view.position
    unseen = chance.shuffled(_unseen_paintings(view))
    guessed: dict[Seat, Cards] = {}
    # The mover first, who may need the dearest of the unseen paintings for a payment that is due.
    for seat in sorted(position.seats, key=lambda seat: seat != position.mover):
        if view.cards and seat == view.seat:
            deck = tuple(chance.shuffled(view.cards.deck))
            guessed[seat] = Cards(view.cards.hand, deck, view.cards.discard)
        else:
            guessed[seat] = _guess(view, seat, unseen, chance)
    bought = (card for player in position.players for card in player.bought)
    threes = lacking((*position.threes, *bought), all_threes(position.edition))
    return State(
        position,
        tuple(guessed[seat] for seat in position.seats),
        tuple(chance.shuffled(unseen)),
        tuple(chance.shuffled(threes)),
        seed=f"{chance.below(1 << 64):016x}",
    )


def _unseen_paintings(view: View) -> Pile:
    """Those in the painting deck, and the starting paintings that others have not shown."""
    position = view.position
    seen = [style for gallery in position.galleries for style in gallery.paintings]
    seen += (one.style for hall in position.halls for one in hall.hung)
    for seat, player in enumerate(position.players, 1):
        seen += view.cards.owned if view.cards and seat == view.seat else player.known
    return pile(*([s] * (cards.PAINTINGS_OF_A_STYLE - seen.count(s)) for s in cards.STYLES))


def _guess(view: View, seat: Seat, unseen: list[Style], chance: Chance) -> Cards:
    """Another seat's cards. Their unknown paintings are taken out of `unseen`."""
    position, sizes = view.position, view.sizes[seat - 1]
    player, count = position.player(seat), view.unknown(seat)
    known = without(player.known, player.face_up)
    loose = chance.shuffled((*known, *unseen[:count]))
    if position.due and seat == position.mover:
        if not _arrange_to_pay(view, position.due, loose, sizes.hand):
            unseen.sort(key=position.pays, reverse=True)
            loose = chance.shuffled((*known, *unseen[:count]))
            _arrange_to_pay(view, position.due, loose, sizes.hand)
            unseen[count:] = chance.shuffled(unseen[count:])
        loose[sizes.hand :] = chance.shuffled(loose[sizes.hand :])
    del unseen[:count]
    hand, rest = loose[: sizes.hand], loose[sizes.hand :]
    return Cards(pile(hand), tuple(rest[: sizes.deck]), pile(rest[sizes.deck :], player.face_up))


def _arrange_to_pay(view: View, deal: Deal, loose: list[str], hand: int) -> bool:
    """Reorder `loose` until its first `hand` cards can make the deal, if any order can."""
    position, first = view.position, 0
    if isinstance(deal, Exhibit):
        loose.insert(0, loose.pop(loose.index(deal.style)))
        first = 1
    for place in range(first, hand):
        if position.worth(tuple(loose[first:hand])) >= position.price(deal):
            return True
        dearest = loose.index(max(loose[place:], key=position.pays), place)
        loose[place], loose[dearest] = loose[dearest], loose[place]
    return position.worth(tuple(loose[first:hand])) >= position.price(deal)
