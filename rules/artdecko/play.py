"""What a legal move does."""

from typing import Any, TypeVar

from msgspec.structs import replace

from rules.artdecko import cards, events
from rules.artdecko.cards import Card, Market, Pile, lacking, pile, without
from rules.artdecko.events import Event
from rules.artdecko.moves import Acquire, Deal, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Cards, Ending, Gallery, Hanging, Player, State
from rules.chance import Chance

T = TypeVar("T")


def advance(state: State, move: Move) -> tuple[State, tuple[Event, ...]]:
    table = _Table(state)
    match move:
        case Haggle(card):
            table.haggle(card)
        case Acquire() | Exhibit():
            table.declare(move)
        case Pay(money):
            table.pay(money)
        case Use(card, target):
            table.use(card, target)
        case End(dropped):
            table.end_turn(dropped)
    return table.state(), tuple(table.events)


def reveals(state: State, move: Move) -> bool:
    """It looks only at the position and at the sizes of piles."""
    position = state.position
    assert position.mover is not None
    own = state.cards[position.mover - 1]
    match move:
        case Haggle():
            return bool(own.deck or own.discard)
        case Use(cards.TIP | cards.RESEARCH as card):
            return bool(position.edition.ability(card).amount and (own.deck or own.discard))
        case Pay() if isinstance(position.due, Acquire):
            return position.due.card in cards.THREES and bool(state.threes)
        case End():
            shown = (events.Drew, events.GalleryRefilled, events.GameEnded)
            return any(isinstance(event, shown) for event in advance(state, move)[1])
    return False


class _Table:
    """A state taken apart for the length of one move."""

    def __init__(self, state: State) -> None:
        assert state.position.mover is not None
        self.before = state
        self.seat = state.position.mover
        self.position = state.position
        self.player = state.position.player(self.seat)
        self.paintings, self.threes, self.shuffles = state.paintings, state.threes, state.shuffles
        own = state.cards[self.seat - 1]
        self.hand, self.deck, self.discard = own.hand, own.deck, own.discard
        self.events: list[Event] = []

    def state(self) -> State:
        if self.player is not self.position.player(self.seat):
            self._set(players=self._players())
        seed = self.before.seed
        return State(self.position, self._cards(), self.paintings, self.threes, seed, self.shuffles)

    # The moves

    def haggle(self, card: Card) -> None:
        self._discard((card,))
        self.events.append(events.Haggled(self.seat, card))
        self._draw(cards.HAGGLE_DRAWS)
        self._add_actions(-1)

    def declare(self, deal: Deal) -> None:
        self._set(due=deal)
        self.events.append(events.Declared(self.seat, deal))
        if isinstance(deal, Exhibit):
            self._show((deal.style,))

    def pay(self, money: Pile) -> None:
        deal = self.position.due
        assert deal is not None
        self._show((*money, deal.style) if isinstance(deal, Exhibit) else money)
        self._discard(money)
        self._set_player(face_up=pile(self.player.face_up, money))
        self.events.append(events.Paid(self.seat, money, self.position.price(deal)))
        if isinstance(deal, Exhibit):
            self._exhibit(deal)
        else:
            self._acquire(deal)
        self._move_rating(*self.position.rise(deal))
        self._set(due=None, discount=0, last_deal=self.position.round)
        self._add_actions(-1)

    def use(self, card: Card, target: Market | None) -> None:
        self.hand = without(self.hand, [card])
        self._set_player(known=without(self.player.known, [card]), used=(*self.player.used, card))
        self.events.append(events.Used(self.seat, card, target))
        amount = self.position.edition.ability(card).amount
        if target:
            self._move_rating(target, -amount if card == cards.CRITIC else amount)
        elif card in (cards.TIP, cards.RESEARCH):
            self._draw(amount)
        elif card == cards.PATRON:
            self._set(discount=self.position.discount + amount)
        elif card == cards.FAVOUR:
            self._set(favour=True)
        self._add_actions(amount if card == cards.ERRAND else 0)

    def end_turn(self, dropped: Pile) -> None:
        if dropped:
            self._discard(dropped)
            self.events.append(events.Dropped(self.seat, len(dropped), dropped))
        self._draw(cards.HAND - len(self.hand))
        self.events.append(events.TurnEnded(self.seat))
        if not all(gallery.paintings for gallery in self.position.galleries):
            for gallery in self.position.galleries:
                self._refill(gallery)
            if not self.paintings:
                self._set_off("paintings")
        turn = self.position.turn + 1
        self._set(turn=turn, actions=cards.ACTIONS, discount=0, favour=False, visited=())
        if self.seat < len(self.position.players):
            self._set(mover=self.seat + 1)
        else:
            self._end_round()
        self._spare_a_mover_without_cards()

    # Their effects

    def _acquire(self, deal: Acquire) -> None:
        card, player = deal.card, self.player
        self.discard = pile(self.discard, [card])
        self._set_player(
            known=pile(player.known, [card]),
            face_up=pile(player.face_up, [card]),
            bought=(*player.bought, card),
        )
        self.events.append(events.Acquired(self.seat, card, deal.source))
        if deal.source != cards.BANK:
            gallery = self.position.gallery(deal.source)
            self._set_gallery(replace(gallery, paintings=without(gallery.paintings, [card])))
            self._set(visited=(*self.position.visited, deal.source))
        elif card == cards.GOLD5:
            self._set(fives=self.position.fives - 1)
        else:
            on_show, place = self.position.threes, self.position.threes.index(card)
            new, self.threes = self.threes[:1], self.threes[1:]
            self._set(threes=on_show[:place] + new + on_show[place + 1 :])
            self.events.extend(map(events.BankRefilled, new))

    def _exhibit(self, deal: Exhibit) -> None:
        style, hall = deal.style, self.position.hall(deal.hall)
        invitation, points = deal.invitation or hall.invitation_for(style), hall.next_points
        assert invitation is not None
        self.hand = without(self.hand, [style])
        self._set_player(known=without(self.player.known, [style]))
        hall = replace(
            hall,
            invitations=without(hall.invitations, [invitation]),
            hung=(*hall.hung, Hanging(self.seat, style, invitation, points)),
        )
        self._set(
            halls=_with(self.position.halls, cards.HALLS.index(hall.name), hall), favour=False
        )
        self.events.append(events.Exhibited(self.seat, style, hall.name, invitation, points))
        if self.position.hung >= cards.FULL_MUSEUM:
            self._set_off("museum")

    def _move_rating(self, market: Market, change: int) -> None:
        before, after = self.position.rating(market), self.position.rating_after(market, change)
        if after != before:
            self._set(ratings=_with(self.position.ratings, cards.MARKETS.index(market), after))
            self.events.append(events.RatingMoved(market, before, after))
        if after == cards.TOP_RATING:
            self._set_off("rating")

    def _refill(self, gallery: Gallery) -> None:
        position = self.position
        room = position.edition.gallery_size(len(position.players)) - len(gallery.paintings)
        new, self.paintings = self.paintings[:room], self.paintings[room:]
        if new:
            self.events.append(events.GalleryRefilled(gallery.name, new))
        price = gallery.price
        just_emptied = not gallery.paintings and gallery.name in position.visited
        if just_emptied and (higher := position.next_price(gallery)):
            place = position.reserve.index(higher)
            self._set(reserve=position.reserve[:place] + position.reserve[place + 1 :])
            self.events.append(events.PriceRose(gallery.name, price, higher))
            price = higher
        self._set_gallery(replace(gallery, price=price, paintings=gallery.paintings + new))

    def _end_round(self) -> None:
        if self.position.round - self.position.last_deal >= self.position.edition.idle_rounds:
            self._set_off("idle")
        if self.position.ending:
            pairs = zip(self._players(), self._cards(), strict=True)
            players = tuple(replace(player, known=own.owned) for player, own in pairs)
            self.player = players[self.seat - 1]
            self._set(mover=None, actions=0, players=players)
            self.events.append(events.GameEnded())
        else:
            self._set(mover=1, round=self.position.round + 1)

    def _spare_a_mover_without_cards(self) -> None:
        """An empty hand has no actions. If all starting gold has an ability, it can stay empty."""
        mover = self.position.mover
        if mover and not self.before.cards[mover - 1].hand:
            self._set(actions=0)

    def _set_off(self, ending: Ending) -> None:
        if not self.position.ending:
            self._set(ending=ending)
            self.events.append(events.EndSetOff(ending))

    def _add_actions(self, count: int) -> None:
        self._set(actions=self.position.actions + count if self.hand else 0)

    # The mover's cards

    def _discard(self, from_hand: Pile) -> None:
        self.hand, self.discard = without(self.hand, from_hand), pile(self.discard, from_hand)

    def _draw(self, count: int) -> None:
        while count > 0 and (self.deck or self.discard):
            if not self.deck:
                chance = Chance(self.before.seed, "shuffle", self.shuffles)
                self.deck, self.discard = tuple(chance.shuffled(self.discard)), ()
                self.shuffles += 1
                self._set_player(face_up=())
                self.events.append(events.Shuffled(self.seat, len(self.deck)))
            drawn, self.deck = pile(self.deck[:count]), self.deck[count:]
            self.hand = pile(self.hand, drawn)
            self.events.append(events.Drew(self.seat, len(drawn), drawn))
            count -= len(drawn)

    def _show(self, from_hand: Pile) -> None:
        """Everyone sees these cards, and can tell that they are not those lying face up."""
        known = self.player.known
        if news := lacking(known, self.player.face_up + from_hand):
            self._set_player(known=pile(known, news))

    # Putting the parts back

    def _players(self) -> tuple[Player, ...]:
        return _with(self.position.players, self.seat - 1, self.player)

    def _cards(self) -> tuple[Cards, ...]:
        return _with(self.before.cards, self.seat - 1, Cards(self.hand, self.deck, self.discard))

    def _set(self, **changes: Any) -> None:
        self.position = replace(self.position, **changes)

    def _set_player(self, **changes: Any) -> None:
        self.player = replace(self.player, **changes)

    def _set_gallery(self, gallery: Gallery) -> None:
        place = cards.GALLERIES.index(gallery.name)
        self._set(galleries=_with(self.position.galleries, place, gallery))


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)
