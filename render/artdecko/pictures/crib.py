"""Art Decko's rules in one picture, with the numbers of the game's edition."""

from collections.abc import Callable, Mapping
from functools import partial

from PIL import Image

from render.art import Box, Canvas, coin_chip, score_chip, table, theme
from render.art.theme import INK, PAPER
from render.artdecko import terms
from render.artdecko.pictures import rooms, skyline
from render.artdecko.pictures.artworks import Shown
from render.artdecko.pictures.cards import ASPECT, any_card, card_back, face_of, framed
from render.artdecko.pictures.ornament import (
    BRASS,
    BRONZE,
    MARBLE,
    MIDNIGHT,
    MIST,
    ONYX,
    PEACOCK,
    WINE,
    heading,
    panel,
    ribbon,
    star,
    starred,
    stepped,
    titled,
)
from render.artdecko.pictures.symbols import COLOURS, invitation, symbol
from render.artdecko.scene import ArtScene
from render.picture import Picture, alt_text
from render.pictures.crib import GAP, MARGIN, SIDE, Entry, Icon, arrow, draw_entries, prose
from rules.artdecko import cards
from rules.artdecko.edition import Steps

_STEP = theme.mix(MIDNIGHT, "#000000", 0.45)
_TILE = "#f8d36e"


def crib(scene: ArtScene) -> Picture:
    told = (scene.words(f"artdecko-crib-{key}", **_numbers(scene)) for key in ("alt", "alt-end"))
    return Picture(alt_text(scene.words, told), partial(_draw, scene))


def _numbers(scene: ArtScene) -> Mapping[str, int]:
    position = scene.view.position
    edition = position.edition
    tokens = (*edition.early_tokens, *edition.late_tokens)
    return {
        "actions": cards.ACTIONS,
        "hand": cards.HAND,
        "draws": cards.HAGGLE_DRAWS,
        "museum": cards.FULL_MUSEUM,
        "top": cards.TOP_RATING,
        "three": cards.THREE_PRICE,
        "five": cards.FIVE_PRICE,
        "cheapest": min(tokens),
        "dearest": max(tokens),
        "idle": edition.idle_rounds,
        "all_bonuses": int(position.all_bonuses),
    }


def _text(scene: ArtScene, key: str) -> str:
    return scene.words(f"artdecko-crib-{key}", **_numbers(scene))


def _entry(scene: ArtScene, key: str, icon: Icon) -> Entry:
    return Entry(icon, _text(scene, key), _text(scene, f"{key}-note"))


def _draw(scene: ArtScene) -> Image.Image:
    canvas = table(SIDE, SIDE)
    banner, rest = canvas.box.inset(MARGIN).cut_top(116, GAP)
    turn, rest = rest.cut_top(374, GAP)
    middle, rest = rest.cut_top(348, GAP)
    credit, foot = rest.cut_bottom(20, 10)
    market, prices = middle.cut_left(690, GAP)
    score, end = foot.cut_left(690, GAP)
    _banner(canvas, banner, scene)
    _turn(canvas, turn, scene)
    _market(canvas, market, scene)
    _prices(canvas, prices, scene)
    _score(canvas, score, scene)
    _end(canvas, end, scene)
    canvas.text(_text(scene, "edition"), credit.inset(0, -4).moved(0, 3), PAPER, size=20)
    return canvas.image


def _banner(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    paintings, rest = panel(canvas, box, ONYX).inset(10, 0).cut_right(370, 16)
    for style, place in zip(cards.STYLES, paintings.columns(5, 8), strict=True):
        framed(canvas, place.fit(ASPECT), Shown(style, 1))
    title = scene.words("game-artdecko")
    taken = canvas.text(title, rest._replace(w=360), BRASS, size=72, align="left")
    prose(canvas, rest.cut_left(taken.w, 24)[1], _text(scene, "goal"), PAPER, 26)


def _turn(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    title, rest = panel(canvas, box, MARBLE).cut_top(50, 4)
    heading(canvas, title, _text(scene, "turn"), INK)
    after, choices = rest.cut_bottom(36, 4)
    actions = (
        ("acquire", WINE, _acquire),
        ("exhibit", PEACOCK, _exhibit),
        ("haggle", MIDNIGHT, _haggle),
    )
    for (name, colour, picture), room in zip(actions, choices.columns(3, 12), strict=True):
        wall, plaque = room.cut_top(142)
        rooms.wall(canvas, wall, colour, 40)
        picture(canvas, wall.inset(22, 16).moved(0, 4), scene)
        canvas.rect(plaque, ONYX)
        canvas.rect(plaque._replace(h=3), BRASS)
        label, note = plaque.inset(8, 3).cut_top(48)
        canvas.text(_text(scene, name), label.moved(0, 5), BRASS, size=38)
        canvas.text(_text(scene, f"{name}-note"), note, PAPER, size=22, lines=3)
    canvas.text(_text(scene, "turn-note"), after, size=24, lines=2)


def _acquire(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    price, between, bought = _before_and_after(box)
    for across, shown in ((0.24, Shown(cards.GOLD2)), (0.72, Shown("surreal", 3))):
        any_card(canvas, Box.around(*price.at(across, 0.5), 72, 90), face_of(scene, shown))
    arrow(canvas, between, BRASS)
    _hang(canvas, bought, Shown("pop", 4))


def _exhibit(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    ticket, between, space = _before_and_after(box)
    invitation(canvas, Box.around(*ticket.centre, 84), "impression")
    arrow(canvas, between, BRASS)
    place = _hang(canvas, space, Shown("impression", 0))
    ribbon(canvas, Box(place.right - 30, place.y - 4, 32, 44), 1)
    points = scene.view.position.edition.halls[0].spaces[0]
    score_chip(canvas, Box(place.x - 26, place.bottom - 30, 72, 38), points)


def _haggle(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    given, between, drawn = _before_and_after(box)
    any_card(canvas, Box.around(*given.centre, 80, 100), face_of(scene, Shown(cards.GOLD1)))
    arrow(canvas, between, BRASS)
    for across, down in ((0.34, 0.46), (0.68, 0.54)):
        card_back(canvas, Box.around(*drawn.at(across, down), 80, 100))


def _before_and_after(box: Box) -> tuple[Box, Box, Box]:
    before, after = box.columns(2, 56)
    return before, Box.around(*box.centre, 40), after


def _hang(canvas: Canvas, box: Box, shown: Shown) -> Box:
    place = box.fit(ASPECT)
    rooms.spotlight(canvas, place)
    framed(canvas, place, shown)
    return place


def _market(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    edition, words = scene.view.position.edition, scene.words
    top, ladders = titled(canvas, box, MIDNIGHT, _text(scene, "market")).cut_top(50, 4)
    top = top.moved(0, -8)
    city, note = top.inset(6, 0).cut_right(170, 12)
    for rank, (style, plot) in enumerate(zip(cards.STYLES, city.columns(5, 3), strict=True), 1):
        skyline.tower(canvas, plot.moved(0, 6), 12 + 9 * rank, COLOURS[style])
    prose(canvas, note, _text(scene, "market-note"), PAPER, 22)

    def pays(place: Box, rating: int) -> None:
        coin_chip(canvas, place, edition.pays(rating))

    def scores(place: Box, rating: int) -> None:
        starred(canvas, place.fit(1.4), str(edition.scores(rating)))

    def ratio(place: Box, rating: int) -> None:
        canvas.text(words("artdecko-picture-ratio", gold=edition.ratio(rating)), place, PAPER)

    steps = (
        ("pays", edition.pay_steps, pays),
        ("scores", edition.score_steps, scores),
        ("ratio", edition.gold_steps, ratio),
    )
    for (name, starts, value), row in zip(steps, ladders.inset(6, 0).rows(3, 5), strict=True):
        label, rungs = row.cut_left(140, 6)
        canvas.text(_text(scene, name), label, BRASS, size=27, align="left", lines=2)
        _ladder(canvas, rungs, starts, value)


def _ladder(canvas: Canvas, box: Box, starts: Steps, value: Callable[[Box, int], None]) -> None:
    for rating, rung in zip(starts, box.columns(len(starts), 4), strict=True):
        canvas.rect(rung, _STEP, 6)
        start, place = rung.inset(2).cut_top(20)
        canvas.text(f"{rating}+", start, MIST, size=20)
        value(place, rating)


def _prices(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    edition = scene.view.position.edition
    room = titled(canvas, box, PEACOCK, _text(scene, "prices")).inset(4, 0)
    shops, museum = room.moved(0, -8).cut_top(148, 4)
    entries = [
        _entry(scene, "galleries", _card(scene, Shown("renaissance", 2))),
        _entry(scene, "bank", _card(scene, Shown(cards.GOLD5))),
    ]
    draw_entries(canvas, shops, entries, inks=(BRASS, PAPER), icon=50)
    for name, hall, bay in zip(
        cards.HALLS, edition.halls, museum.inset(0, -3).moved(0, 3).columns(5, 5), strict=True
    ):
        canvas.rect(bay, MARBLE, 6)
        label, rest = bay.inset(4).cut_top(24, 0)
        price, points = rest.cut_top(40, 2)
        canvas.text(terms.place_name(scene.words, name), label.inset(4, 0))
        coin_chip(canvas, price, hall.price)
        score_chip(canvas, points, hall.spaces[0])


def _score(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    entries = [
        _entry(scene, "exhibits", _exhibited),
        _entry(scene, "paintings", _card(scene, Shown("nouveau", 3))),
        _entry(scene, "gold", partial(symbol, kind=cards.GOLD)),
        _entry(scene, "bonuses", _bonus_tile),
    ]
    room = titled(canvas, box, WINE, _text(scene, "score")).inset(0, -2).moved(0, -6)
    draw_entries(canvas, room, entries, 2, inks=(BRASS, PAPER), icon=64)


def _end(canvas: Canvas, box: Box, scene: ArtScene) -> None:
    room = titled(canvas, box, ONYX, _text(scene, "end")).inset(8, 0)
    note, triggers = room.cut_bottom(50)
    icons: Mapping[str, Icon] = {
        "museum": lambda canvas, box: canvas.emoji("🏛️", box),
        "deck": _card(scene, Shown("surreal", 1)),
        "rating": lambda canvas, box: skyline.tower(canvas, box.fit(0.9), box.h, COLOURS["pop"]),
    }
    for (name, icon), row in zip(icons.items(), triggers.moved(0, -6).rows(3, 4), strict=True):
        figure, text = row.cut_left(row.h, 10)
        icon(canvas, figure)
        canvas.text(_text(scene, f"end-{name}"), text, PAPER, size=29, align="left")
    prose(canvas, note, _text(scene, "end-note"), MIST, 21)


def _card(scene: ArtScene, shown: Shown) -> Icon:
    return lambda canvas, box: any_card(canvas, box.fit(ASPECT), face_of(scene, shown))


def _exhibited(canvas: Canvas, box: Box) -> None:
    place = box.fit(ASPECT)
    framed(canvas, place, Shown("impression", 0))
    ribbon(canvas, place.part(0.62, -0.05, 0.44, 0.48), 1)


def _bonus_tile(canvas: Canvas, box: Box) -> None:
    tile = box.fit(1.1)
    outline = stepped(Box(0, 0, tile.w, tile.h).inset(1.5), 6)
    canvas.svg(f'<path d="{outline}" fill="{_TILE}" stroke="{BRONZE}" stroke-width="3"/>', tile)
    star(canvas, tile.scaled(0.7), INK)
