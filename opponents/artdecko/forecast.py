"""How long the game will last, and where its ratings are heading."""

from statistics import fmean

from rules.artdecko import cards
from rules.artdecko.cards import GOLD, GOLD_VALUE, STYLES, Market, Style
from rules.artdecko.position import Position, View

PAINTINGS_A_TURN = 1.1
GOLD_A_TURN = 0.3
"""What a player usually buys."""
PATIENCE = 3
"""What is usual counts for this many rounds, against the pace that the game itself shows."""
USUAL_EXHIBITS = 10


def usual_rounds(players: int) -> float:
    return 3 + 22 / players


def rounds_left(view: View) -> float:
    """How many more turns the mover can expect after this one."""
    position = view.position
    if position.ending:
        return 0
    done = max(one.reached / one.goal for one in view.endings if one.ending != "idle")
    played, usual = _played(position), usual_rounds(len(position.players))
    pace = (done + PATIENCE / usual) / (played + PATIENCE)
    # The round in which the end is set off is finished, which adds half a round on average.
    return max(0.3, min(usual, played + (1 - done) / pace + 0.5 - position.round))


def final_ratings(view: View, rounds: float) -> dict[Market, float]:
    """A style rises by what is left of it to buy, and by what the halls still invite."""
    position, edition = view.position, view.position.edition
    players, played = len(position.players), _played(position)
    bought = [card for player in position.players for card in player.bought]
    gold = sum(card in GOLD_VALUE for card in bought)

    def to_come(so_far: int, usual: float) -> float:
        return rounds * (so_far + PATIENCE * players * usual) / (played + PATIENCE)

    supply = _supply(view, sold := to_come(len(bought) - gold, PAINTINGS_A_TURN))
    on_sale = fmean(edition.gallery_rises) * min(1, sold / max(1, sum(supply.values())))
    invited = [one for hall in position.halls for one in hall.invitations]
    exhibits = max(1, USUAL_EXHIBITS - position.hung) * min(1, rounds / PATIENCE)
    on_show = edition.exhibit_rise * exhibits / max(1, len(invited))
    wild = invited.count(cards.WILD) / len(STYLES)
    rises = {s: on_sale * supply[s] + on_show * (invited.count(s) + wild) for s in STYLES}
    in_bank = position.fives + len(position.threes) + view.threes_left
    gold_rise = (edition.gold3_rise + edition.gold5_rise) / 2
    rises[GOLD] = gold_rise * min(in_bank, to_come(gold, GOLD_A_TURN))
    return {market: position.rating(market) + rise for market, rise in rises.items()}


def _played(position: Position) -> float:
    return (position.turn - 1) / len(position.players)


def _supply(view: View, sold: float) -> dict[Style, float]:
    """What the galleries show, and what they are likely to be dealt while so many are sold."""
    position = view.position
    shown = [style for gallery in position.galleries for style in gallery.paintings]
    seen = [*shown, *(one.style for hall in position.halls for one in hall.hung)]
    for seat, player in enumerate(position.players, 1):
        seen += view.cards.owned if view.cards and seat == view.seat else player.known
    unseen = {style: max(0, cards.PAINTINGS_OF_A_STYLE - seen.count(style)) for style in STYLES}
    dealt = min(view.paintings_left, 0.7 * sold) / max(1, sum(unseen.values()))
    return {style: shown.count(style) + dealt * unseen[style] for style in STYLES}
