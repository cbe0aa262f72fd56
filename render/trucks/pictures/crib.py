"""A truck game's rules in one picture: the goal, the turn, prices, the boards and the end."""

from dataclasses import replace
from functools import partial

from msgspec import structs
from PIL import Image

from render.art import Box, Canvas, card, coin_chip, table, theme
from render.art.theme import BAD, INK, PAPER, WHITE
from render.picture import Picture, alt_text
from render.pictures.crib import GAP, MARGIN, SIDE, Entry, arrow, draw_entries, prose
from render.terms import game_title
from render.trucks.pictures import crib_boards, scenery
from render.trucks.pictures.pieces import draw_back, draw_coworker, draw_tile
from render.trucks.pictures.road import LANE, draw_road, draw_trucks
from render.trucks.scene import TruckScene
from render.words import Words
from rules.trucks import grid, moves
from rules.trucks.park import EXPANSIONS_OF_A_SIZE, KEEPER
from rules.trucks.position import RESERVE, Truck
from rules.trucks.tiles import AQUA, COIN, SORT, ZOO, Sort, Tile
from rules.trucks.zoo import PLANS

_PATCH = theme.mix(PAPER, scenery.WOOD, 0.16)
_MASCOTS = {ZOO: ("panda", "elephant"), AQUA: ("penguin", "dolphin")}
_LOADS = {ZOO: ("zebra", "flamingo", COIN), AQUA: ("orca", "turtle-fish", COIN)}
_PRICES = {
    "move": moves.MoveTile.cost,
    "swap": moves.Swap.cost,
    "coworker": moves.MoveWorker.cost,
    "small": moves.BUILD_COSTS[len(grid.SMALL[0])],
    "large": moves.BUILD_COSTS[len(grid.LARGE)],
    "buy": moves.Buy.cost,
    "discard": moves.Discard.cost,
    "expand": moves.Expand.cost,
}
_ONLY_ON = {"swap": ZOO, "expand": ZOO, "coworker": AQUA, "small": AQUA, "large": AQUA}


def crib(scene: TruckScene) -> Picture:
    return Picture(_alt(scene), partial(_draw, scene))


def _sorts(scene: TruckScene) -> list[Sort]:
    return [pile.sort for pile in scene.view.position.piles]


def _alt(scene: TruckScene) -> str:
    words, game = scene.words, scene.game.name
    prices = (
        words("truck-crib-alt-price", action=words(f"truck-crib-{action}"), cost=_PRICES[action])
        for action in _money_actions(scene)
    )
    return alt_text(
        words,
        [
            words("truck-crib-alt", game=game_title(words, scene.game)),
            words("truck-crib-goal", game=game),
            words("truck-crib-alt-turn", prices=words.commas(prices)),
            *(words(f"truck-crib-alt-{sort}", **crib_boards.NUMBERS) for sort in _sorts(scene)),
            words("truck-crib-end-note", game=game, reserve=RESERVE),
        ],
    )


def _draw(scene: TruckScene) -> Image.Image:
    canvas = table(SIDE, SIDE)
    banner, rest = canvas.box.inset(MARGIN).cut_top(92, GAP)
    turn, rest = rest.cut_top(274, GAP)
    prices, rest = rest.cut_top(246, GAP)
    end, boards = rest.cut_bottom(76, GAP)
    _draw_banner(canvas, banner, scene)
    _draw_turn(canvas, turn, scene)
    _draw_prices(canvas, prices, scene)
    crib_boards.draw_boards(canvas, boards, scene)
    _draw_end(canvas, end, scene)
    return canvas.image


def _draw_banner(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    sorts = _sorts(scene)
    card(canvas, box, scenery.DARK_WOOD)
    canvas.rect(box.inset(5), PAPER, 14)
    tiles, rest = box.inset(14, 10).cut_left(150, 14)
    mascots = _MASCOTS[sorts[0]][0], _MASCOTS[sorts[-1]][1]
    for spot, animal in zip(tiles.columns(2, 6), mascots, strict=True):
        draw_tile(canvas, spot, animal)
    title = game_title(scene.words, scene.game)
    taken = canvas.text(title, rest._replace(w=560), size=72, align="left")
    _, goal = rest.cut_left(taken.w, 30)
    prose(canvas, goal, scene.words("truck-crib-goal", game=scene.game.name), size=30)


def _section(canvas: Canvas, box: Box, words: Words, key: str, **values: str) -> Box:
    """A card with a heading and a remark beside it. Returns the room under them."""
    card(canvas, box)
    top, room = box.inset(10, 8).moved(0, -1).cut_top(52, 0)
    top = top.inset(8, 0)
    taken = canvas.text(words(key), top._replace(w=420), size=46, align="left")
    _, remark = top.cut_left(taken.w, 20)
    prose(canvas, remark, words(f"{key}-note", **values), theme.FAINT_INK, 27)
    return room


def _draw_turn(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words, sorts = scene.words, _sorts(scene)
    room = _section(canvas, box, words, "truck-crib-turn", game=scene.game.name)
    pictures = []
    for choice, cell in zip(("draw", "take", "spend"), room.columns(3, 8), strict=True):
        canvas.rect(cell, _PATCH, 14)
        picture, text = cell.cut_top(110, 2)
        name, note = text.inset(10, 0).cut_top(44)
        canvas.text(words(f"truck-crib-{choice}"), name, size=42)
        remark = words(f"truck-crib-{choice}-note", game=scene.game.name)
        canvas.text(remark, note.inset(0, 1), size=21, lines=3)
        pictures.append(picture)
    draw, take, spend = pictures
    _draw_truck(canvas, draw, scene, _LOADS[sorts[0]][:1], indent=140)
    for level in range(3):
        draw_back(canvas, Box(draw.x + 10, draw.y + 28 - 6 * level, 68, 68), sorts[0])
    arrow(canvas, Box(draw.x + 81, draw.y + 38, 27, 27), WHITE)
    _draw_truck(canvas, take, scene, _LOADS[sorts[-1]])
    crib_boards.draw_lawn(canvas, spend, sorts[0])
    for across, tree in (
        (0.13, scenery.TREE),
        (0.87, scenery.PALM if AQUA in sorts else scenery.TREE),
    ):
        canvas.svg(tree, Box.around(*spend.at(across, 0.5), 86), (100, 100))
    for across, down in ((0.35, 0.56), (0.65, 0.56), (0.5, 0.46)):
        coin_chip(canvas, Box.around(*spend.at(across, down), 80), 1)


def _draw_truck(
    canvas: Canvas, box: Box, scene: TruckScene, load: tuple[Tile, ...], indent: float = 0
) -> None:
    """A stretch of the road with one truck on it, as the table shows it."""
    position = structs.replace(
        scene.view.position, trucks=(Truck(3, load, SORT[load[0]]),), drawn=None
    )
    view = structs.replace(scene.view, position=position)
    scale = box.h / (LANE + 14)
    road = Canvas(box.w / scale + indent, LANE + 14, scale * canvas.scale)
    draw_road(road, road.box)
    draw_trucks(road, road.box, replace(scene, view=view, events=()))
    # Cutting off the road ahead of it leaves room behind the truck.
    canvas.paste(road.image.crop((0, 0, *canvas.pixels(box))), box, radius=14)


def _money_actions(scene: TruckScene) -> list[str]:
    """The cheapest first."""
    sorts = _sorts(scene)
    actions = (action for action in _PRICES if _ONLY_ON.get(action, sorts[0]) in sorts)
    return sorted(actions, key=_PRICES.__getitem__)


def _draw_prices(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    room = _section(canvas, box, scene.words, "truck-crib-prices", game=scene.game.name)
    bought, sorts = PLANS["e4"], _sorts(scene)
    entries = [
        Entry.written(
            scene.words,
            f"truck-crib-{action}",
            partial(_draw_price, action=action, sort=sorts[0]),
            game=scene.game.name,
            times=EXPANSIONS_OF_A_SIZE,
            spaces=bought.spaces,
            full=bought.points_full,
            short=bought.points_one_short,
        )
        for action in _money_actions(scene)
    ]
    first, second = room.rows(2, 8)
    half = (len(entries) + 1) // 2
    for row, some in ((first, entries[:half]), (second, entries[half:])):
        draw_entries(canvas, row, some, len(some), ground=_PATCH, icon=52 if half > 3 else 136)


def _draw_price(canvas: Canvas, box: Box, action: str, sort: Sort) -> None:
    """A coin, and where there is room a sign for what it pays for."""
    coin, rest = box.cut_left(min(62, box.w), 6)
    coin_chip(canvas, coin, _PRICES[action])
    if rest.w <= 0:
        return
    sign, (one, other) = rest.fit(), _MASCOTS[sort]
    badge = sign.part(0.48, 0.48, 0.56, 0.56)
    match action:
        case "move" | "discard" | "buy":
            draw_tile(canvas, sign.part(0, 0, 0.86, 0.86), one)
            canvas.emoji({"move": "➡️", "discard": "❌", "buy": "🤝"}[action], badge, WHITE)
        case "swap":
            draw_tile(canvas, sign.part(0, 0, 0.6, 0.6), one)
            draw_tile(canvas, sign.part(0.4, 0.4, 0.6, 0.6), other)
            canvas.emoji("🔄", sign.part(0.6, -0.02, 0.42, 0.42), WHITE)
        case "coworker":
            draw_coworker(canvas, sign, KEEPER)
        case "expand":
            canvas.emoji("🚧", sign.scaled(0.9))
        case _:
            spaces = sign.scaled(0.92).grid(2, 2, -2)
            for space in spaces if action == "large" else (spaces[0], *spaces[2:]):
                canvas.rect(space, scenery.DARK_WOOD, 6)
                canvas.rect(space.inset(3), theme.mix(scenery.SAND, WHITE, 0.4), 4)


def _draw_end(canvas: Canvas, box: Box, scene: TruckScene) -> None:
    words = scene.words
    card(canvas, box, BAD)
    rest = box.inset(12, 6)
    for sort in _sorts(scene):
        back, rest = rest.cut_left(rest.h - 6, 8)
        draw_back(canvas, back.fit(), sort, theme.mix(BAD, INK, 0.35))
    taken = canvas.text(words("truck-crib-end"), rest._replace(w=260), WHITE, size=46, align="left")
    note = words("truck-crib-end-note", game=scene.game.name, reserve=RESERVE)
    prose(canvas, rest.cut_left(taken.w, 20)[1], note, WHITE, 26)
