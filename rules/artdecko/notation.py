"""Reading a move as people type it."""

from collections.abc import Collection

from rules.artdecko import cards
from rules.artdecko.moves import Acquire, End, Exhibit, Haggle, Move, Pay, Use
from rules.artdecko.position import Position
from rules.refusal import UnreadableMove
from rules.text import folded

_EXAMPLES = {
    "haggle": "haggle gold1",
    "acquire": "acquire g2 pop",
    "exhibit": "exhibit h3 pop",
    "pay": "pay gold1 gold2 pop",
    "use": "use gold3-review pop",
    "end": "end gold1 pop",
}
_CARDS = {*cards.STYLES, *cards.GOLD_VALUE}
_SOURCES = (*cards.GALLERIES, cards.BANK)


def read_move(position: Position, text: str) -> Move:
    verb, *words = folded(text).replace(",", " ").split() or [""]
    if verb not in _EXAMPLES:
        raise UnreadableMove("unknown-move", text=text.strip(), verbs=", ".join(_EXAMPLES))
    match verb, words:
        case "haggle", [card]:
            return Haggle(_card(card))
        case "acquire", [one, other]:
            source, card = (other, one) if other in _SOURCES else (one, other)
            return Acquire(_one_of(source, _SOURCES), _card(card))
        case "exhibit", [one, other]:
            return _exhibit(position, one, other, None)
        case "exhibit", [one, other, "as", invitation]:
            return _exhibit(position, one, other, _one_of(invitation, cards.INVITATIONS))
        case "pay", _:
            return Pay(tuple(map(_card, words)))
        case "use", [card]:
            return Use(_card(card))
        case "use", [one, other]:
            card, target = (other, one) if other in cards.ABILITIES else (one, other)
            return Use(_card(card), _one_of(target, cards.MARKETS))
        case "end", _:
            return End(tuple(map(_card, words)))
    raise UnreadableMove("move-form", text=text.strip(), example=_EXAMPLES[verb])


def _exhibit(position: Position, one: str, other: str, invitation: str | None) -> Exhibit:
    """The invitation that the painting would use anyway may be named or left out."""
    hall, style = (other, one) if other in cards.HALLS else (one, other)
    usual = position.hall(_one_of(hall, cards.HALLS)).invitation_for(_one_of(style, cards.STYLES))
    if position.favour:
        return Exhibit(hall, style, invitation or usual)
    return Exhibit(hall, style, None if invitation == usual else invitation)


def _card(word: str) -> str:
    if word not in _CARDS:
        raise UnreadableMove("art-unknown-card", word=word)
    return word


def _one_of(word: str, words: Collection[str]) -> str:
    if word not in words:
        raise UnreadableMove("art-unknown-word", word=word, known=", ".join(words))
    return word
