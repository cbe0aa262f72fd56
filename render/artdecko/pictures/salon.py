"""A collector's salon: all that the viewer knows of one seat's cards and exhibits."""

from render.art import Box, Canvas, drawn_name, name_plate, score_chip
from render.art.theme import PAPER
from render.artdecko.known import shown_total
from render.artdecko.pictures import rooms
from render.artdecko.pictures.artworks import Artworks, Shown
from render.artdecko.pictures.cards import ASPECT, card_back, framed, stacks, vacancy, veiled
from render.artdecko.pictures.changes import Changes, picked
from render.artdecko.pictures.ornament import (
    BRONZE,
    MIDNIGHT,
    MIST,
    ONYX,
    PEACOCK,
    WINE,
    heading,
    ribbon,
    titled,
)
from render.artdecko.scene import ArtScene
from rules import Seat
from rules.artdecko.cards import STYLES
from rules.artdecko.score import collections, gold_in


def salon(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    position, words = scene.view.position, scene.words
    owned, unknown = collections(scene.view)[seat - 1]
    plate, rest = box.cut_top(92, 12)
    points, moving = (
        shown_total(scene.scores[seat - 1]),
        seat == position.mover,
    )
    name_plate(canvas, plate.inset(4), seat, drawn_name(scene, seat), score=points, to_move=moving)
    supplies, rest = rest.cut_bottom(84, 12)
    cabinets, room = rest.cut_bottom(rest.h * 0.35, 12)
    shown = Artworks(position).owned(seat, owned)
    paintings = [one for style in STYLES for one in shown if one.card == style]
    gold = [one for one in shown if one.card not in STYLES]
    _room(canvas, room, scene, seat, paintings, unknown)

    kinds, hung = len(set(gold)) + 2, len(position.exhibits(seat)) + 2
    purse, exhibits = cabinets.cut_left(box.w * min(0.6, max(0.4, kinds / (kinds + hung))), 12)
    inside = titled(canvas, purse, MIDNIGHT, words("artdecko-picture-purse", gold=gold_in(owned)))
    stacks(canvas, inside, scene, gold, new=Changes(scene.events).bought(seat))
    title = words("score-exhibits")
    _exhibits(canvas, titled(canvas, exhibits, PEACOCK, title), scene, seat)
    _supplies(canvas, supplies, scene, seat)


def _room(
    canvas: Canvas, box: Box, scene: ArtScene, seat: Seat, paintings: list[Shown], unknown: int
) -> None:
    """Every painting on the wall. Those that the viewer has not seen hang under a cloth."""
    count = len(paintings) + unknown
    ground, wall = box.cut_bottom(54)
    rooms.wall(canvas, wall, WINE, 80)
    rooms.wainscot(canvas, wall.cut_bottom(54)[0], WINE)
    rooms.floor(canvas, ground)
    for x in (wall.x + 62, wall.right - 62):
        rooms.sconce(canvas, Box.around(x, wall.y + 170, 104))
        rooms.palm(canvas, Box(x - 62, ground.y - 170, 124, 198))
    title, hanging = wall.inset(132, 12).cut_top(52, 12)
    heading(canvas, title, scene.words("artdecko-picture-collection", count=count))
    places = hanging.cut_bottom(54)[1].pack(count, 290, 22 if count <= 12 else 12, ASPECT)
    new = picked(tuple(one.card for one in paintings), Changes(scene.events).bought(seat))
    if len({place.y for place in places}) == 1:
        for place in places:
            rooms.spotlight(canvas, place)
    for index, one in enumerate(paintings):
        framed(canvas, places[index], one, new=index in new)
    for place in places[len(paintings) :]:
        veiled(canvas, place)


def _exhibits(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    position, changes = scene.view.position, Changes(scene.events)
    artworks = Artworks(position)
    own = [
        one
        for hall in position.halls
        for one in artworks.hung(hall, changes.hung[hall.name])
        if one.seat == seat
    ]
    if not own:
        canvas.text(scene.words("artdecko-picture-none"), box, MIST, size=40)
    columns = box.inset(8, 0).moved(0, 4).pack(len(own), 250, 18, 0.6)
    for one, column in zip(own, columns, strict=True):
        place = column._replace(h=column.w / ASPECT)
        framed(canvas, place, one.shown, new=one.is_new)
        ribbon(canvas, place.part(0.7, -0.04, 0.3, 0.32), seat)
        score_chip(canvas, column.cut_top(place.h, 5)[1].fit(2.1), one.points)


def _supplies(canvas: Canvas, box: Box, scene: ArtScene, seat: Seat) -> None:
    """How many cards lie where, and the ribbons that are left."""
    sizes, ribbons = scene.view.sizes[seat - 1], scene.view.position.ribbons(seat)
    counts = {"hand": sizes.hand, "deck": sizes.deck, "discard": sizes.discard, "ribbons": ribbons}
    canvas.rect(box, ONYX, 8)
    for (what, count), place in zip(counts.items(), box.inset(14).columns(4, 8), strict=True):
        text = scene.words(f"artdecko-picture-{what}-size", count=count)
        taken = canvas.text(text, place.cut_left(60)[1], PAPER, size=min(40, place.w / 7))
        icon = Box(taken.x - 60, place.y, place.h * ASPECT, place.h)
        if what == "ribbons":
            ribbon(canvas, icon, seat)
        elif count:
            for layer in range(min(3, count)):
                card_back(canvas, icon.moved(4 * layer, 0))
        else:
            vacancy(canvas, icon, BRONZE)
