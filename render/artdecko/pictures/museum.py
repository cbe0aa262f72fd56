"""The museum: five halls behind a marble front, with their invitations and bonus tiles."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from render.art import Box, Canvas, coin_chip, recorded, score_chip, seat_badge, stamped, theme
from render.art.theme import INK, PAPER, WHITE
from render.artdecko import terms
from render.artdecko.pictures import rooms
from render.artdecko.pictures.artworks import Artworks, Hung
from render.artdecko.pictures.cards import ASPECT, miniature, vacancy
from render.artdecko.pictures.changes import Changes
from render.artdecko.pictures.ornament import (
    BRASS,
    BRONZE,
    MARBLE,
    ONYX,
    PEACOCK,
    heading,
    panel,
    ribbon,
    star,
    stepped,
    tick,
)
from render.artdecko.pictures.symbols import invitation, symbol
from render.artdecko.scene import ArtScene
from render.words import Words
from rules.artdecko.bonuses import scored_halls, standing
from rules.artdecko.cards import FULL_MUSEUM, HALLS, STYLES, Invitation
from rules.artdecko.position import Hall

_FLOOR = theme.mix(PEACOCK, ONYX, 0.6)
_FAINT = theme.mix(PEACOCK, PAPER, 0.55)
_STONE = theme.mix(MARBLE, BRONZE, 0.3)


class _Bay(NamedTuple):
    """A hall's places in the front."""

    sign: Box
    wall: Box
    floor: Box
    tile: Box


def facade(canvas: Canvas, box: Box, words: Words) -> None:
    """The empty halls side by side, between marble pilasters."""
    canvas.rect(box.cut_bottom(16)[0].moved(0, 5), theme.SHADOW, 8)
    canvas.rect(box, MARBLE, 8)
    for bay in _bays(box)[1:]:
        _pilaster(canvas, Box(bay.wall.x - 18, box.y, 14, box.h))
    for name, bay in zip(HALLS, _bays(box), strict=True):
        _name(canvas, bay.sign, words, name)
        rooms.wall(canvas, bay.wall, PEACOCK, 40)
        _floor(canvas, bay.floor)


def front(canvas: Canvas, box: Box, scene: ArtScene, *, walls: bool = True) -> None:
    """Fills the `facade`. Without `walls`, they show only what the next exhibit would score."""
    position, words = scene.view.position, scene.words
    hung, scored = _hung(scene) if walls else {}, scored_halls(position)
    for hall, bay in zip(position.halls, _bays(box), strict=True):
        _price(canvas, bay.sign, hall.price)
        if walls:
            _hang(canvas, bay.wall.inset(9, 7).moved(0, 2), hall, hung[hall.name])
        elif not hall.full:
            _next_points(canvas, bay.wall, hall.next_points)
        _invitations(canvas, bay.floor, words, hall.invitations, hall.full)
        _brief_tile(canvas, bay.tile, words, hall.bonus.name, hall in scored)


@cache
def _bays(box: Box) -> tuple[_Bay, ...]:
    def bay(column: Box) -> _Bay:
        sign, rest = column.cut_top(48, 2)
        tile, room = rest.cut_bottom(42, 4)
        floor, wall = room.cut_bottom(52)
        return _Bay(sign, wall, floor, tile)

    return tuple(map(bay, box.inset(12, 6).columns(len(HALLS), 22)))


def _hung(scene: ArtScene) -> dict[str, tuple[Hung, ...]]:
    position, new = scene.view.position, Changes(scene.events).hung
    artworks = Artworks(position)
    return {hall.name: artworks.hung(hall, new[hall.name]) for hall in position.halls}


def close_up(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    position, hung = scene.view.position, _hung(scene)
    title, inside = panel(canvas, box, MARBLE).cut_top(56, 6)
    text = scene.words("artdecko-picture-museum", hung=position.hung, goal=FULL_MUSEUM)
    heading(canvas, title, text, INK)
    for hall, row in zip(position.halls, inside.rows(len(position.halls), 12), strict=True):
        door, rest = row.cut_left(236, 10)
        tile, wall = rest.cut_right(320, 10)
        sign, lobby = door.cut_top(70, 4)
        _name(canvas, sign, scene.words, hall.name)
        _price(canvas, sign, hall.price)
        canvas.rect(lobby, _FLOOR)
        if not hall.full:
            label, lobby = lobby.cut_top(44)
            canvas.text(scene.words("artdecko-picture-invitations"), label, BRASS, size=30)
        _floor(canvas, lobby)
        _invitations(canvas, lobby, scene.words, hall.invitations, hall.full)
        rooms.wall(canvas, wall, PEACOCK, 60)
        _hang(canvas, wall.inset(18, 22), hall, hung[hall.name], close=True)
        _full_tile(canvas, tile, scene, hall)


@stamped
def _pilaster(canvas: Canvas, box: Box) -> None:
    for flute in box.inset(0, 22).columns(3, 3):
        canvas.rect(flute, _STONE)
    for end in (box.y + 10, box.bottom - 18):
        canvas.rect(Box(box.x - 1, end, box.w + 2, 8), BRONZE)


def _name(canvas: Canvas, sign: Box, words: Words, hall: str) -> None:
    _, place = sign.inset(4, 1).cut_right(sign.h, 4)
    canvas.text(terms.place_name(words, hall), place, size=sign.h * 0.72, align="left")


@recorded
def _price(canvas: Canvas, sign: Box, price: int) -> None:
    coin_chip(canvas, sign.inset(4, 1).cut_right(sign.h)[0], price)


@recorded
def _next_points(canvas: Canvas, wall: Box, points: int) -> None:
    score_chip(canvas, wall.inset(3).fit(2.2), points)


def _hang(
    canvas: Canvas, box: Box, hall: Hall, hung: Sequence[Hung], *, close: bool = False
) -> None:
    """Seen from `close`, each painting also has a lamp and the points that it scored."""
    places = box.pack(len(hall.spaces), box.h, 20 if close else 13, ASPECT)
    for index, (points, place) in enumerate(zip(hall.spaces, places, strict=True)):
        if index >= len(hall.hung):
            _point_space(canvas, place, points, index == len(hall.hung))
        elif close:
            rooms.spotlight(canvas, place)
    for hanging, place in zip(hung, places, strict=False):
        miniature(canvas, place, hanging.shown, new=hanging.is_new)
    for hanging, place in zip(hung, places, strict=False):
        height = 22 + place.w * 0.24
        flag = Box(place.right - height * 0.68, place.y - 8, height * 0.72, height)
        ribbon(canvas, flag, hanging.seat)
        if close:
            plate = Box(place.x - 4, place.bottom - 20, place.w * 0.66, 38)
            score_chip(canvas, plate, hanging.points)


@stamped
def _point_space(canvas: Canvas, box: Box, points: int, is_next: bool) -> None:
    colour = theme.GOLD if is_next else _FAINT
    canvas.rect(box.inset(3), _FLOOR if is_next else PEACOCK, box.w / 6)
    vacancy(canvas, box, colour)
    star(canvas, box.part(0, 0.11, 1, 0.28), colour)
    canvas.text(str(points), box.part(0.1, 0.36, 0.8, 0.54), WHITE if is_next else _FAINT)


def _floor(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, _FLOOR)
    canvas.rect(box._replace(h=2), BRASS)


@recorded
def _invitations(
    canvas: Canvas, box: Box, words: Words, kinds: Sequence[Invitation], is_full: bool
) -> None:
    if is_full:
        heading(canvas, Box.around(*box.centre, box.w - 16, 44), words("artdecko-picture-full"))
    places = box.inset(4, 4).moved(0, 1).pack(len(kinds), 72, 4, 0.9)
    for kind, place in zip(kinds, places, strict=True):
        invitation(canvas, place, kind)


def _plaque(canvas: Canvas, box: Box, scored: bool) -> None:
    """A bonus tile's ground: gilded, with a tick, if it would score as things stand."""
    outline = stepped(Box(0, 0, box.w, box.h).inset(1.5), 6)
    fill = "#f8d36e" if scored else "#fffaf0"
    canvas.svg(f'<path d="{outline}" fill="{fill}" stroke="{BRONZE}" stroke-width="3"/>', box)
    if scored:
        tick(canvas, Box.around(box.right - 5, box.y + 3, 32), theme.GOOD)


@recorded
def _brief_tile(canvas: Canvas, box: Box, words: Words, bonus: str, is_scored: bool) -> None:
    _plaque(canvas, box, is_scored)
    inside, style = box.inset(10, 4), bonus.removeprefix("most-")
    if style in STYLES:
        most = words("artdecko-picture-tile-most")
        taken = canvas.text(most, inside._replace(w=inside.w - inside.h - 6), size=32)
        symbol(canvas, Box(taken.right + 8, inside.y, inside.h, inside.h), style)
    else:
        canvas.text(words(f"artdecko-picture-tile-{bonus}"), inside, size=32)


def _full_tile(canvas: Canvas, box: Box, scene: ArtScene, hall: Hall) -> None:
    """The tile in words, what it pays, and how many each player has of what it counts."""
    _plaque(canvas, box, hall in scored_halls(scene.view.position))
    text, rest = box.inset(14, 10).cut_top(box.h * 0.42, 2)
    canvas.text(terms.bonus_name(scene.words, hall.bonus), text, size=36, lines=2)
    award, race = rest.rows(2, 6)
    points = " / ".join(map(str, hall.bonus.points))
    width = min(award.w, 70 + 17 * len(points))
    score_chip(canvas, Box.around(*award.centre, width, 44), points)
    measures = standing(scene.view, hall).measures
    for seat, place in enumerate(race.pack(len(measures), 40, 2, 1.85), 1):
        badge, figure = place.cut_left(place.h * 0.9, 3)
        seat_badge(canvas, badge, seat)
        measure = measures[seat - 1]
        canvas.text("?" if measure is None else str(measure), figure, align="left")
