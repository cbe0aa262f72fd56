"""What the unseen tiles would do for a player, by counting them."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from render.presenter import Likelihood, Odds
from render.reading import adorned
from render.trucks.room import Fit, fit
from render.trucks.scene import TruckScene
from render.trucks.terms import EMOJI, kind_name
from rules import Seat
from rules.trucks.legal import places_for
from rules.trucks.position import RESERVE, Pile, Player
from rules.trucks.tiles import KIND, MARK, SORT, ZOO, Tile, breed


def odds(scene: TruckScene) -> list[Odds]:
    """The viewer's, or for a spectator the mover's."""
    position = scene.view.position
    seat = scene.viewer or position.mover
    assert seat is not None
    return [
        _of_pile(scene, seat, pile, unseen)
        for pile, unseen in zip(position.piles, scene.view.unseen, strict=True)
        if pile.in_play and unseen
    ]


def _of_pile(scene: TruckScene, seat: Seat, pile: Pile, unseen: Sequence[Tile]) -> Odds:
    words, position = scene.words, scene.view.position
    player, fits = position.player(seat), Counter[Fit]()
    for tile, copies in Counter(unseen).items():
        fits[fit(player, tile)] += copies
    likelihoods = [
        Likelihood(words(f"truck-odds-{one}", sort=pile.sort), Fraction(fits[one], len(unseen)))
        for one in Fit
        if fits[one] or one in (Fit.HELPS, Fit.HURTS)
    ]
    if mates := sum(_breeds(player, tile) for tile in unseen):
        likelihoods.append(Likelihood(words("truck-odds-baby"), Fraction(mates, len(unseen))))
    title = words(
        "truck-odds-title" if seat == scene.viewer else "truck-odds-title-for",
        name=scene.name(seat),
        pile=pile.sort if len(position.piles) > 1 else "only",
    )
    notes = [words("truck-odds-unseen", count=len(unseen), tiles=_census(scene, unseen))]
    if pile.left >= RESERVE:
        notes.append(words("truck-odds-reserve", count=pile.left - RESERVE, reserve=RESERVE))
    notes.append(words("truck-odds-key", sort=pile.sort))
    return Odds(title, likelihoods=likelihoods, notes=notes)


def _census(scene: TruckScene, unseen: Sequence[Tile]) -> str:
    words, entries = scene.words, []
    for kind, count in Counter(KIND[tile] for tile in unseen).most_common():
        marks = Counter(MARK[tile] for tile in unseen if KIND[tile] == kind)
        entry = words(
            "truck-odds-kind-fertile" if marks["m"] or marks["f"] else "truck-odds-kind",
            count=count,
            kind=kind_name(words, kind, count),
            males=marks["m"],
            females=marks["f"],
        )
        entries.append(adorned(EMOJI[kind], entry))
    return words.commas(entries)


def _breeds(player: Player, tile: Tile) -> bool:
    herds = _herds(player, tile) if MARK[tile] in ("m", "f") else []
    return any(breed((*herd, tile))[1] for herd in herds)


def _herds(player: Player, tile: Tile) -> list[tuple[Tile, ...]]:
    """The animals of its kind that a tile has room to join."""
    places = places_for(player, tile)
    if player.zoo and SORT[tile] == ZOO:
        return [herd for place in places if (herd := player.zoo.enclosure(place).animals)]
    basin = player.park.basin(KIND[tile]) if player.park and places else None
    return [basin.animals] if basin else []
