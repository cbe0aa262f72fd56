"""One plot of a summary, which tells what would become of another tile of its kind.

A pen or a pool has room, a roof means that the kind is in store, and a stop sign that it hurts.
"""

from collections.abc import Mapping

from render.art import Box, Canvas, recorded, stamped, theme, width_of
from render.art.lettering import CAP_HEIGHT
from render.art.theme import BAD, INK, PAPER, WHITE, Colour
from render.trucks.pictures import barn, buildings
from render.trucks.pictures.park import WATER
from render.trucks.pictures.pieces import awning, draw_marker, draw_print, draw_sticker, draw_tile
from render.trucks.pictures.scenery import DARK_WOOD, LAWNS, SAND, WOOD
from render.trucks.room import Fit, Lodging
from rules.trucks.tiles import AQUA, SORT, ZOO, Kind, Mark, Sort

SMALLEST_ANIMAL = 72
"""18 pixels, in a post that is shown 300 wide."""
_TALL = 104
ROOMY = 5
"""More room than a truck and its young can use up."""
_FLOORS: Mapping[Sort, Colour] = {ZOO: "#e2f2a6", AQUA: WATER}
_FRESH: Mapping[Sort, Colour] = {ZOO: "#d7eea0", AQUA: "#a9e2f7"}
_STOP = (
    f'<circle cx="50" cy="50" r="46" fill="{BAD}" stroke="#fff" stroke-width="8"/>'
    '<path d="M24 50H76" stroke="#fff" stroke-width="19" stroke-linecap="butt"/>'
)


def path_before(plot: Box) -> Box | None:
    """A plot that is tall enough stands back from a path, and has its sign on that."""
    return plot.cut_bottom(_badge(plot) * 0.72)[0] if plot.h >= _TALL else None


def draw_plot(canvas: Canvas, box: Box, lodging: Lodging) -> None:
    """In layers, each of which has far fewer variants than the whole."""
    fit, shown, stored = lodging.fit, lodging.shown, lodging.stored
    _draw_lodger(canvas, box, lodging.kind, fit, shown > 0, stored > 0, lodging.on_top)
    if fit is Fit.HURTS:
        _draw_warning(canvas, box, shown)
    elif tally := _tally(lodging):
        _draw_tally(canvas, box, *tally)
    if lodging.singles:
        _draw_singles(canvas, box, lodging.singles)


@recorded
def _draw_lodger(
    canvas: Canvas, box: Box, kind: Kind, fit: Fit, is_shown: bool, is_stored: bool, on_top: bool
) -> None:
    sort, path = SORT[kind], path_before(box)
    ground = box._replace(h=box.h - path.h + 2) if path else box
    side = max(SMALLEST_ANIMAL, min(ground.w - 10, ground.h - 24))
    animal = Box.around(*ground.centre, side).moved(0, 0 if path else -6)
    if is_shown or is_stored:
        draw_ground(canvas, ground, fit, sort)
        sunk = min(ground.bottom - animal.bottom - 2, 8) if is_stored else 0
        draw_sticker(canvas, animal.moved(0, sunk), kind)
    elif fit is Fit.STARTS:
        draw_ground(canvas, ground, fit, sort)
        draw_print(canvas, animal, kind, *_inks(_FRESH[sort]))
    else:
        draw_print(canvas, animal, kind, *_inks(LAWNS[sort]))
    if is_stored:
        draw_roof(canvas, box._replace(h=min(40, ground.h * 0.27)), sort, on_top=on_top)


@recorded
def _draw_warning(canvas: Canvas, plot: Box, shown: int) -> None:
    foot = _foot(plot)
    if shown:
        figure, stop = Box.around(*foot.centre, min(foot.w, 2 * foot.h), foot.h).columns(2)
        _draw_tag(canvas, figure.inset(-4, 0), str(shown), "")
        _draw_stop(canvas, stop)
    else:
        _draw_stop(canvas, foot.scaled(0.9))


@recorded
def _draw_tally(canvas: Canvas, plot: Box, large: str, small: str) -> None:
    _draw_tag(canvas, _foot(plot), large, small)


@recorded
def _draw_singles(canvas: Canvas, plot: Box, sexes: tuple[Mark, ...]) -> None:
    badge = _badge(plot)
    corner = Box(plot.right - badge * 0.92, plot.y, badge * 0.92, badge * 0.92)
    for index, sex in enumerate(sexes):
        draw_marker(canvas, corner.moved(-index * badge * 0.8, 0), sex)


@recorded
def draw_stall_plot(canvas: Canvas, box: Box, lodging: Lodging) -> None:
    """A stall needs no tally: only the first of a kind counts, on show or in the barn."""
    if lodging.shown:
        draw_tile(canvas, box, lodging.kind)
    elif lodging.stored:
        draw_ground(canvas, box, lodging.fit, ZOO)
        draw_sticker(canvas, box.scaled(0.8), lodging.kind)
    else:
        if lodging.room:
            canvas.rect(box, SAND, box.w / 6)
        inks = _inks(SAND if lodging.room else LAWNS[ZOO])
        draw_print(canvas, box.scaled(0.84), lodging.kind, *inks)
    if lodging.stored:
        draw_roof(canvas, box._replace(h=box.h * 0.36), ZOO, on_top=False)
    if lodging.fit is Fit.HURTS:
        _draw_stop(canvas, box.part(0.5, 0.5, 0.5, 0.5))


@stamped
def draw_vacancy(canvas: Canvas, box: Box, sort: Sort, spaces: int | None) -> None:
    """An empty enclosure, or a basin that is still allowed, with its spaces if they matter."""
    draw_ground(canvas, box, Fit.HELPS, sort)
    if spaces:
        canvas.text(str(spaces), box, size=box.h * 0.74)


@stamped
def draw_stall_space(canvas: Canvas, box: Box) -> None:
    canvas.rect(box, SAND, box.w / 5)
    canvas.svg(awning(100, 40, DARK_WOOD), box.fit().scaled(0.8), (100, 100))


def _draw_stop(canvas: Canvas, box: Box) -> None:
    canvas.svg(_STOP, box.fit(), (100, 100))


def _badge(plot: Box) -> float:
    """The height of a plot's signs."""
    return min(50, max(33, plot.h * 0.3))


def _foot(plot: Box) -> Box:
    """The row for its tally or its warning."""
    badge = _badge(plot)
    return Box(plot.x, plot.bottom - badge - (2 if path_before(plot) else -1), plot.w, badge)


def _inks(ground: Colour) -> tuple[Colour, Colour]:
    return theme.mix(ground, "#0c2a1c", 0.8), theme.mix(ground, "#0c2a1c", 0.16)


def _tally(lodging: Lodging) -> tuple[str, str] | None:
    """How many there are, and out of how many if that could matter."""
    shown, is_zoo = lodging.shown, SORT[lodging.kind] == ZOO
    if shown:
        return str(shown), f"/{shown + lodging.room}" if is_zoo or lodging.room < ROOMY else ""
    return ("", f"×{lodging.stored}") if lodging.stored > 1 else None


def _draw_tag(canvas: Canvas, row: Box, large: str, small: str) -> None:
    """A little sign in the middle of the row."""
    lesser = 0.8
    ems = width_of(large, 1) + width_of(small, lesser)
    size = int(min(row.h * 1.1, (row.w - 10) / ems))
    sign = Box.around(*row.centre, max(row.h, ems * size + 10), row.h)
    canvas.rect(sign, DARK_WOOD, row.h / 4)
    canvas.rect(sign.inset(1.5), PAPER, row.h / 4 - 1.5)
    left, right = Box.around(*sign.centre, ems * size, row.h).cut_left(width_of(large, size))
    drop = size * (1 - lesser) * CAP_HEIGHT / 2 if large else 0
    canvas.text(large, left.inset(-2, -8), size=size)
    canvas.text(small, right.inset(-2, -8).moved(0, drop), size=size * lesser)


@stamped
def draw_roof(canvas: Canvas, box: Box, sort: Sort, *, on_top: bool) -> None:
    """The barn's or the depot's. An arrow stands for the top of the depot's stack."""
    width, height = box.w - 1.5, box.h - 1.5
    shoulder = f"{width * 0.16} {height * 0.38} {width / 2} 1.5 {width * 0.84} {height * 0.38}"
    ridge = (
        shoulder if sort == ZOO else f"1.5 {height * 0.62} {width / 2} 1.5 {width} {height * 0.62}"
    )
    canvas.svg(
        f'<path d="M1.5 {height} {ridge} {width} {height}Z" stroke="{PAPER}" stroke-width="3" '
        f'fill="{barn.RED if sort == ZOO else buildings.STEEL}"/>',
        box,
    )
    if on_top:
        arrow = f'<path d="M50 8 92 84H8Z" fill="{theme.GOLD}" stroke="{INK}" stroke-width="10"/>'
        canvas.svg(arrow, box.fit().scaled(1.1), (100, 100))


@stamped
def draw_ground(canvas: Canvas, box: Box, fit: Fit, sort: Sort) -> None:
    width, height = box.w, box.h
    line = min(7, max(3.5, min(width, height) / 17))

    def plot(inset: float, style: str) -> str:
        size = f'width="{width - 2 * inset}" height="{height - 2 * inset}"'
        return f'<rect x="{inset}" y="{inset}" {size} rx="{line * 2.6}" {style}/>'

    floor = {Fit.HELPS: _FLOORS[sort], Fit.STARTS: _FRESH[sort]}.get(fit, "#f58f86")
    if fit is Fit.HARMLESS:
        markup = _store(width, height, sort, line)
    elif sort == AQUA:
        wave = f"q{line}-{line} {2 * line} 0t{2 * line} 0"
        ripples = f"M{2.4 * line} {3.4 * line}{wave}M{width - 6.4 * line} {height * 0.7}{wave}"
        markup = (
            plot(line / 2 + 0.5, f'fill="{floor}" stroke="{WHITE}" stroke-width="{line}"')
            + f'<path d="{ripples}" fill="none" stroke="#e4f8ff" stroke-width="{line / 2}"/>'
        )
    else:
        posts, inset = f'fill="none" stroke-dasharray="0 {line * 4.4}"', line * 0.8
        markup = (
            plot(inset, f'fill="{floor}" stroke="{DARK_WOOD}" stroke-width="{line}"')
            + plot(inset, f'fill="none" stroke="{WOOD}" stroke-width="{line / 2}"')
            + plot(inset, f'{posts} stroke="{DARK_WOOD}" stroke-width="{line * 1.6}"')
            + plot(inset, f'{posts} stroke="#e9bf85" stroke-width="{line * 0.9}"')
        )
    canvas.svg(markup, box)


def _store(width: float, height: float, sort: Sort, line: float) -> str:
    """The inside of a barn with its straw, or of the depot with its pallet."""
    wall, inside, floor = (
        (barn.RED, barn.DARK, "#e9c05a") if sort == ZOO else (buildings.STEEL, buildings.DARK, WOOD)
    )
    eaves, right, bottom = min(40, height * 0.24), width - line, height - line / 2
    return (
        f'<path d="M{line} {eaves}H{right}V{bottom}H{line}Z" fill="{inside}" stroke="{wall}" '
        f'stroke-width="{line * 1.2}"/><path d="M{line * 1.6} {bottom - line / 2}v-{height / 8}'
        f'H{width - line * 1.6}v{height / 8}Z" fill="{floor}"/>'
    )
