"""The screen that sets the trucks beside what each would do for each player."""

from collections.abc import Iterator

from render.presenter import Outlook
from render.reading import Passage
from render.trucks import pictures
from render.trucks.deliveries import Delivery, Offer, offers
from render.trucks.scene import TruckScene
from render.trucks.terms import place_name, some_tiles, tile_name
from render.words import Words, signed
from rules.trucks.legal import store_for
from rules.trucks.tiles import SORT


def outlook(scene: TruckScene) -> Outlook:
    words, drawn = scene.words, scene.view.position.drawn
    found = [*offers(scene.view.position)]
    passages = [_passage(scene, offer) for offer in found]
    if not found:
        return Outlook(words("truck-outlook-empty"), [], pictures.overview(scene))
    if drawn:
        title = words("truck-outlook-drawn", tile=tile_name(words, drawn.tile))
    else:
        title = words("truck-outlook")
    picture = pictures.comparison(scene, found, passages)
    return Outlook(title, passages, picture, note=words("truck-outlook-note"))


def _passage(scene: TruckScene, offer: Offer) -> Passage:
    """Players for whom a truck would do the same share a line."""
    words, names = scene.words, dict[str, list[str]]()
    for seat, delivery in offer.deliveries.items():
        names.setdefault(words.commas(_facts(words, delivery)), []).append(scene.name(seat))
    key = "truck-outlook-loaded" if offer.with_drawn else "truck-outlook-truck"
    return Passage(
        words(key, truck=offer.number, tiles=some_tiles(words, offer.tiles)),
        [
            words("truck-outlook-line", names=words.series(who), facts=facts)
            for facts, who in names.items()
        ],
    )


def _facts(words: Words, delivery: Delivery) -> Iterator[str]:
    if stored := delivery.stored:
        place = place_name(words, store_for(stored[0]), SORT[stored[0]])
        yield words("truck-outlook-stored", tiles=some_tiles(words, stored), place=place)
        cost = words("points", count=-delivery.cost, shown=signed(-delivery.cost))
        yield cost if delivery.cost else words("truck-outlook-free")
    if delivery.shown:
        yield words("truck-outlook-rest-fits" if stored else "truck-outlook-fits")
    if delivery.babies:
        yield words("truck-effect-babies", count=delivery.babies)
    if delivery.filled:
        yield words("truck-outlook-fills", count=delivery.filled)
    if delivery.coins:
        yield words("truck-effect-coins", count=delivery.coins)
    if delivery.coworkers:
        yield words("truck-outlook-coworkers", count=delivery.coworkers)
