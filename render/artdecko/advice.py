"""A move that is not yet made: what to call it, and what speaks for and against it."""

from collections.abc import Iterator, Sequence

from render.artdecko import effects, finale, odds, terms
from render.artdecko.scene import ArtScene
from render.words import capitalised
from rules.artdecko import cards, legal
from rules.artdecko.bonuses import scored_halls
from rules.artdecko.cards import Market, Pile, pile, without
from rules.artdecko.moves import Acquire, Deal, End, Exhibit, Haggle, Move, Pay, Use


def name_move(scene: ArtScene, move: Move) -> str:
    words = scene.words
    match move:
        case Acquire(place, card) | Exhibit(place, card):
            key = "artdecko-do-acquire" if isinstance(move, Acquire) else "artdecko-do-exhibit"
            named = words("artdecko-a-card", card=card, name=terms.card_name(words, card))
            return capitalised(words(key, card=named, place=terms.place_name(words, place)))
        case Pay(chosen) | End(chosen):
            key = "artdecko-do-pay" if isinstance(move, Pay) else "artdecko-do-end"
            return words(key, count=len(chosen), cards=terms.some_cards(words, chosen))
        case Haggle(card):
            return words("artdecko-do-haggle", card=terms.card_name(words, card))
        case Use(card, target):
            return words(
                "artdecko-do-use-on" if target else "artdecko-do-use",
                ability=terms.ability_name(words, card),
                market=terms.style_name(words, target) if target else "",
            )


def merits(scene: ArtScene, moves: Sequence[Move]) -> list[str]:
    return [capitalised(sentence) for sentence in _Case(scene).arguments(moves)]


class _Case:
    """The arguments about one of the mover's moves."""

    def __init__(self, scene: ArtScene) -> None:
        assert scene.view.cards is not None
        assert scene.view.seat is not None
        self.scene, self.words, self.position = scene, scene.words, scene.view.position
        self.own, self.seat = scene.view.cards, scene.view.seat

    def arguments(self, moves: Sequence[Move]) -> Iterator[str]:
        match moves:
            case [Acquire() | Exhibit() as deal, *routine]:
                yield from self._buying(deal) if isinstance(deal, Acquire) else self._hanging(deal)
                yield from self._on_market(deal)
                yield from (self._paying(deal, pay) for pay in routine if isinstance(pay, Pay))
            case [Pay() as pay, *_] if self.position.due:
                yield self._paying(self.position.due, pay)
                yield self._keeping(
                    without(legal.purse(self.own.hand, self.position.due), pay.cards)
                )
            case [Haggle() as haggle, *_]:
                yield from self._haggling(haggle)
            case [Use() as use, *_]:
                yield from self._using(use)
            case [End(dropped), *_]:
                yield from self._ending(dropped)
        if finale.sets_off_end(self.scene, moves[0]):
            yield self._say("last-round", final=int(self.seat == self.position.seats[-1]))

    def _say(self, what: str, /, **values: str | int) -> str:
        who = self.words("advice-you") if self.scene.unconfirmed else self.scene.name(self.seat)
        return self.words(f"artdecko-why-{what}", who=who, **values)

    def _buying(self, deal: Acquire) -> Iterator[str]:
        position, words, card = self.position, self.words, deal.card
        if deal.source == cards.BANK:
            yield self._say("gold", pays=position.pays(card))
            if card in cards.ABILITIES:
                yield self._say("ability", text=terms.ability_text(words, position.edition, card))
            return
        rating, edition = position.rating_after(*position.rise(deal)), position.edition
        yield self._say("painting", pays=edition.pays(rating), scores=edition.scores(rating))
        if halls := [h.name for h in position.halls if card in h.invitations and not h.full]:
            yield self._say("invited", count=len(halls), halls=terms.hall_names(words, halls))
        for hall in scored_halls(position):
            if hall.bonus.name == f"most-{card}":
                yield self._say("bonus", bonus=terms.bonus_name(words, hall.bonus))

    def _hanging(self, deal: Exhibit) -> Iterator[str]:
        hall = self.position.hall(deal.hall)
        points, *later = hall.spaces[len(hall.hung) :]
        yield self._say("exhibit", points=points)
        yield self._say("next-exhibit", points=later[0]) if later else self._say("fills-hall")

    def _on_market(self, move: Move) -> Iterator[str]:
        change = effects.rating_change(self.position, move)
        assert change is not None
        position, words, market = self.position, self.words, change[0]
        before, after = position.rating(market), position.rating_after(*change)
        if after == before:
            return
        steps = [
            words(f"artdecko-step-{name}", value=new)
            for name, _, new in effects.steps_crossed(position.edition, market, before, after)
        ]
        yield words(
            "artdecko-plan-rose" if after > before else "artdecko-plan-fell",
            market=terms.style_name(words, market),
            kind=market,
            rating=after,
            count=len(steps),
            steps=words.series(steps),
        )
        if market != cards.GOLD:
            yield from self._owners(market, "helps" if after > before else "hurts", move)

    def _owners(self, style: Market, effect: str, move: Move) -> Iterator[str]:
        """Whom a style's rating touches: the mover, and the rival known to own most of it."""
        if own := self.own.owned.count(style) - isinstance(move, Exhibit):
            yield self._say(f"{effect}-own", count=own)
        rivals = (seat for seat in self.position.seats if seat != self.seat)
        count, rival = max((self.position.player(s).known.count(style), s) for s in rivals)
        if count:
            yield self._say(f"{effect}-rival", count=count, rival=self.scene.name(rival))

    def _paying(self, deal: Deal, pay: Pay) -> str:
        price = self.position.price(deal)
        if not pay.cards:
            return self._say("free")
        money, waste = (
            terms.some_cards(self.words, pay.cards),
            self.position.worth(pay.cards) - price,
        )
        return self._say("payment", price=price, cards=money, waste=waste)

    def _keeping(self, kept: Pile) -> str:
        names, worth = terms.some_cards(self.words, kept), self.position.worth(kept)
        return self._say("keeps", count=len(kept), cards=names, worth=worth)

    def _haggling(self, haggle: Haggle) -> Iterator[str]:
        position, own = self.position, self.own
        drawn = odds.draws(own.deck, pile(own.discard, [haggle.card]), cards.HAGGLE_DRAWS)
        if not legal.deals(position, own.hand):
            yield self._say("nothing-affordable")
        yield self._say(
            "haggle", old=position.pays(haggle.card), new=odds.usual_pay(position, drawn)
        )
        if position.actions > 1:
            yield self._say("action-left")
        elif not finale.is_last_round(self.scene.after(haggle)):
            yield self._say("for-next-turn")

    def _using(self, use: Use) -> Iterator[str]:
        position = self.position
        if use.target:
            yield from self._on_market(use)
        elif use.card in (cards.TIP, cards.RESEARCH):
            drawn = odds.draws(self.own.deck, self.own.discard, effects.draws(self.scene.view, use))
            yield self._say("draws", pays=odds.usual_pay(position, drawn))
        else:
            text = terms.ability_text(self.words, position.edition, use.card)
            yield self.words("artdecko-why-effect", text=text)
        yield self._say("used-up", pays=position.pays(use.card))

    def _ending(self, dropped: Pile) -> Iterator[str]:
        position = self.position
        if finale.is_last_round(self.scene):
            yield self._say("last-turn")
            return
        pays = odds.usual_pay(position, odds.next_hands(self.own, dropped))
        yield self._keeping(without(self.own.hand, dropped))
        yield self._say("next-hand", pays=pays)
