"""The lists of what a hand can do: acquire, exhibit, haggle and use an ability."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from render.artdecko import effects, finale, terms
from render.artdecko.scene import ArtScene
from render.menu import Choice, Group, Menu, Path
from render.words import signed
from rules.artdecko import legal
from rules.artdecko.cards import BANK
from rules.artdecko.moves import Acquire, Exhibit, Haggle, Move, Use

INVITE = "invite"
"""Begins the path to a favour's choice of invitation. The hall and the style follow."""


def actions(scene: ArtScene) -> list[Group]:
    deals = legal.deals(scene.view.position, scene.view.hand)
    purchases = [_acquire(scene, deal) for deal in deals if isinstance(deal, Acquire)]
    exhibits = [_exhibit(scene, path, ways) for path, ways in _exhibits(scene).items()]
    haggles = [_haggle(scene, Haggle(card)) for card in _cheapest_first(scene)]
    return [
        *_listed(scene, "acquire", purchases),
        *_listed(scene, "exhibit", exhibits),
        *_listed(scene, "haggle", haggles),
    ]


def abilities(scene: ArtScene) -> list[Group]:
    return _listed(scene, "use", [_use(scene, use) for use in legal.uses(scene.view.hand)])


def invitations(scene: ArtScene, path: Path) -> Menu | None:
    """Which invitation an exhibit takes under a favour. None if the path leads to no exhibit."""
    words, ways = scene.words, _exhibits(scene).get(path, [])
    choices = [_invitation(scene, way, way.invitation) for way in ways if way.invitation]
    if not choices:
        return None
    prompt = words("artdecko-prompt-invitation")
    return Menu(prompt, [Group(prompt, choices)], details=[_exhibit_label(scene, ways[0])])


def _invitation(scene: ArtScene, way: Exhibit, invitation: str) -> Choice:
    label = scene.words("artdecko-invitation", invitation=terms.style_name(scene.words, invitation))
    choice = Choice(str(way), label, emoji=terms.EMOJI[invitation], move=str(way))
    return finale.flagged(scene, choice, way)


def _listed(scene: ArtScene, name: str, choices: Sequence[Choice]) -> list[Group]:
    title = scene.words(f"artdecko-list-{name}")
    return [Group(title, choices, as_list=True)] if choices else []


def _exhibits(scene: ArtScene) -> dict[Path, list[Exhibit]]:
    """The ways to hang each style in each hall, best points first. Only a favour gives several."""
    position = scene.view.position
    found = [deal for deal in legal.deals(position, scene.view.hand) if isinstance(deal, Exhibit)]
    ways = defaultdict[Path, list[Exhibit]](list)
    for deal in sorted(found, key=lambda deal: -effects.points_for(position, deal)):
        ways[INVITE, deal.hall, deal.style].append(deal)
    return ways


def _cheapest_first(scene: ArtScene) -> list[str]:
    return sorted(dict.fromkeys(scene.view.hand), key=scene.view.position.pays)


def _acquire(scene: ArtScene, deal: Acquire) -> Choice:
    words = scene.words
    label = words(
        "artdecko-offer-gold" if deal.source == BANK else "artdecko-offer-painting",
        card=terms.card_name(words, deal.card),
        place=terms.place_name(words, deal.source),
        price=scene.view.position.price(deal),
    )
    return _choice(scene, deal, label, terms.card_emoji(deal.card))


def _exhibit(scene: ArtScene, path: Path, ways: Sequence[Exhibit]) -> Choice:
    first = ways[0]
    choice = _choice(scene, first, _exhibit_label(scene, first), terms.card_emoji(first.style))
    return choice if len(ways) == 1 else replace(choice, key=" ".join(path), move=None, path=path)


def _exhibit_label(scene: ArtScene, deal: Exhibit) -> str:
    position, words = scene.view.position, scene.words
    return words(
        "artdecko-offer-exhibit",
        card=terms.card_name(words, deal.style),
        place=terms.place_name(words, deal.hall),
        price=position.price(deal),
        points=effects.points_for(position, deal),
    )


def _haggle(scene: ArtScene, move: Haggle) -> Choice:
    label = scene.words("artdecko-offer-haggle", card=effects.as_money(scene, move.card))
    return _choice(scene, move, label, terms.card_emoji(move.card))


def _use(scene: ArtScene, use: Use) -> Choice:
    words, card = scene.words, terms.card_name(scene.words, use.card)
    change = effects.rating_change(scene.view.position, use)
    if change is None:
        return _choice(scene, use, card, terms.card_emoji(use.card))
    market, amount = change
    label = words(
        "artdecko-offer-use",
        card=card,
        market=terms.style_name(words, market),
        amount=signed(amount),
    )
    return _choice(scene, use, label, terms.EMOJI[market])


def _choice(scene: ArtScene, move: Move, label: str, emoji: str) -> Choice:
    choice = Choice(str(move), label, effects.effect(scene, move), emoji, str(move))
    return finale.flagged(scene, choice, move)
