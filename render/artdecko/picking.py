"""Picking some cards out of a hand of any size. What has been picked is kept in the path."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from render.artdecko import terms
from render.artdecko.effects import ability, as_money
from render.artdecko.scene import ArtScene
from render.menu import LIST_LENGTH, Choice, Group, Menu, Path, Picker
from rules.artdecko.cards import Card, Pile, pile

_PICKED = "picked"
"""Begins a path that goes on with the keys of the cards picked."""
_COPIES = "copies"
"""Begins the path that asks how many of one card. That card follows, and then the keys."""


@dataclass(frozen=True)
class Picking:
    scene: ArtScene
    among: Pile
    path: Path

    @cached_property
    def picked(self) -> Pile:
        return pile(self._cards[key] for key in self._ticked)

    def added_to(self, menu: Menu, title: str) -> Menu:
        """The menu with a way to change the pick: by ticks, or in a huge hand by numbers."""
        match self.path:
            case (step, card, *_) if step == _COPIES and card in self.among:
                return self._how_many(menu, card)
        if len(self.among) > LIST_LENGTH:
            kinds = [self._kind(card) for card in dict.fromkeys(self.among)]
            return replace(menu, groups=[Group(title, kinds, as_list=True), *menu.groups])
        items = [self._item(key, card) for key, card in self._cards.items()]
        picker = Picker(title, items, (_PICKED,), frozenset(self._ticked))
        return replace(menu, picker=picker if items else None)

    @cached_property
    def _cards(self) -> dict[str, Card]:
        copies = Counter(self.among).items()
        return {key: card for card, count in copies for key in _keys(card, count)}

    @cached_property
    def _ticked(self) -> list[str]:
        return [key for key in self._cards if key in self.path]

    def _item(self, key: str, card: Card) -> Choice:
        scene = self.scene
        return Choice(key, as_money(scene, card), ability(scene, card), terms.card_emoji(card))

    def _kind(self, card: Card) -> Choice:
        effect = self.scene.words(
            "artdecko-pick-copies", picked=self.picked.count(card), held=self.among.count(card)
        )
        return replace(self._item(card, card), effect=effect, path=(_COPIES, card, *self._ticked))

    def _how_many(self, menu: Menu, card: Card) -> Menu:
        words = self.scene.words
        others = [key for key in self._ticked if self._cards[key] != card]
        picks = (sorted([*others, *_keys(card, n)]) for n in range(self.among.count(card) + 1))
        counts = [
            Choice(str(count), str(count), path=(_PICKED, *keys), repicks=True)
            for count, keys in enumerate(picks)
        ]
        prompt = words("artdecko-prompt-copies", card=terms.card_name(words, card))
        return Menu(prompt, [Group(prompt, counts)], picture=menu.picture)


def _keys(card: Card, count: int) -> list[str]:
    return [f"{card}.{copy}" for copy in range(1, count + 1)]
