"""The notation's words in a player's language."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from render.phrase import Phrase
from render.words import Words
from rules.artdecko.cards import ABILITIES, BANK, GALLERIES, GOLD_VALUE, Card, Pile, market_of
from rules.artdecko.edition import Bonus, Edition

# Pictures draw the same signs. Discord fails a message over an emoji that it does not know, so
# these are all long established.
EMOJI: Mapping[str, str] = {
    "nouveau": "🌻",
    "pop": "💗",
    "renaissance": "🏛️",
    "surreal": "👁️",
    "impression": "🌊",
    "gold": "🪙",
    "wild": "🌈",
}


def card_emoji(card: Card) -> str:
    return EMOJI[market_of(card)]


@lru_cache(maxsize=256)
def style_name(words: Words, style: str) -> str:
    """Such as "Pop Art". It also names the market `gold` and the invitation `wild`."""
    return words(f"artdecko-style-{style}")


@lru_cache(maxsize=256)
def card_name(words: Words, card: Card) -> str:
    """Such as "Pop Art", "2-gold" or "3-gold Patron"."""
    if card in ABILITIES:
        name = ability_name(words, card)
        return words("artdecko-gold-with-ability", value=GOLD_VALUE[card], ability=name)
    if card in GOLD_VALUE:
        return words("artdecko-gold", value=GOLD_VALUE[card])
    return style_name(words, card)


def some_cards(words: Words, cards: Iterable[Card]) -> str:
    """Such as "1-gold ×2 and Pop Art", or "nothing". Invitations may be listed this way too."""
    return _counted(words, tuple(cards))


@lru_cache(maxsize=1024)
def _counted(words: Words, cards: Pile) -> str:
    counted = [
        words("artdecko-cards", name=card_name(words, card), count=count)
        for card, count in Counter(cards).items()
    ]
    return words.series(counted) or words("artdecko-no-cards")


def ability_name(words: Words, card: Card) -> str:
    """Such as "Patron"."""
    return words(f"artdecko-ability-{_ability(card)}")


def ability_text(words: Words, edition: Edition, card: Card) -> str:
    """Such as "Draw 2 cards", with no full stop."""
    return words(f"artdecko-ability-{_ability(card)}-text", amount=edition.ability(card).amount)


def ability_brief(words: Words, edition: Edition, card: Card) -> str:
    """Such as "Draw 2": short enough for a card or a button."""
    return words(f"artdecko-ability-{_ability(card)}-brief", amount=edition.ability(card).amount)


@lru_cache(maxsize=256)
def place_name(words: Words, place: str) -> str:
    """Such as "Gallery 2", "Hall 3" or "the bank"."""
    sort = "bank" if place == BANK else "gallery" if place in GALLERIES else "hall"
    return Phrase(lambda form: words(f"artdecko-place-{sort}", number=place[1:], form=form))


def hall_names(words: Words, halls: Sequence[str]) -> str:
    """Such as "Hall 3" or "Halls 1, 2 and 5"."""
    if len(halls) == 1:
        return place_name(words, halls[0])
    return words("artdecko-place-halls", numbers=words.series(hall[1:] for hall in halls))


def bonus_name(words: Words, bonus: Bonus) -> str:
    """What a tile rewards, such as "Most Pop Art paintings" or "Each style exhibited"."""
    return words(f"artdecko-bonus-{bonus.name}")


def bonus_text(words: Words, bonus: Bonus) -> str:
    """Such as "Fewest cards: 6/3/1 points", with no full stop."""
    return words(
        "artdecko-bonus",
        name=bonus_name(words, bonus),
        points="/".join(map(str, bonus.points)),
        count=max(bonus.points),
    )


def _ability(card: Card) -> str:
    return card.partition("-")[2]
