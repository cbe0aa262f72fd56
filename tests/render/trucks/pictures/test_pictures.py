from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageColor

from render.art import Canvas, theme
from render.picture import ALT_LIMIT
from render.trucks.pictures import boards, buildings, overview, preview, step, whole
from render.trucks.pictures.pieces import draw_animal, draw_slab, draw_tile
from render.trucks.scene import Marks
from rules.trucks.grid import LARGE
from rules.trucks.tiles import AQUA, KIND, SORT, ZOO
from tests.render.scenes import AWKWARD_NAMES, played
from tests.render.trucks.pictures.scenes import WAYS, crammed, scene_of, stretched_park
from tests.rules.trucks.positions import Table, park, zoo

GAMES = ["zooloretto", "aquaretto", "combined"]


@pytest.fixture
def cut(fitted):
    """Gives every text that has had to be cut short."""
    return lambda: {text for text, lines in fitted if any(line.endswith("…") for line in lines)}


def check(picture, least_width=1000):
    file = picture.png()
    width, height = Image.open(BytesIO(file)).size
    assert width >= least_width
    assert 1 <= width / height <= 1.5
    assert len(file) <= 300_000
    assert 0 < len(picture.alt) <= ALT_LIMIT


def on_a_phone(picture):
    return picture.draw().convert("L").resize((300, 300), Image.Resampling.BOX)


def differ(one, other):
    """Plainly, at 300 pixels wide and without the help of colour."""
    return sum(ImageChops.difference(on_a_phone(one), on_a_phone(other)).histogram()[40:]) >= 8


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("name", GAMES)
def test_a_post_suits_discord_late_in_the_game_or_after_it(name, players, cut):
    # Each game, and each number of players, is seen both ways.
    over = (GAMES.index(name) + players) % 2
    check(overview(played(name, players, 1 if over else 0.8)))
    assert not cut()


@pytest.mark.parametrize("name", GAMES)
def test_the_most_awkward_table_cuts_nothing_but_names(name, cut):
    scene = crammed(name, 5)
    for picture in (overview(scene), *(board.picture for board in boards(scene)[:4])):
        check(picture)
    assert cut() <= set(AWKWARD_NAMES)


@pytest.mark.parametrize(("name", "players"), [*zip(GAMES, (2, 3, 4), strict=True), (GAMES[2], 5)])
def test_the_whole_table_is_large(name, players):
    picture = whole(played(name, players, 0.8))
    check(picture, least_width=2000)


@pytest.mark.parametrize("loads", [("panda", "panda"), ("orca", "", "orca"), ("", "orca", "orca")])
def test_the_kept_truck_says_so_however_short_it_is(loads, cut):
    table = Table("combined", 2).trucks(*loads)
    assert "kept for" in overview(scene_of(table)).alt
    check(overview(scene_of(table)))
    assert not cut()


def test_a_depot_may_hold_most_of_a_pile():
    table = Table("combined", 5).own(park=park(depot="orca*30 hippo-fish*30"))
    check(overview(scene_of(table)))


def test_describing_draws_nothing(monkeypatch):
    monkeypatch.delattr(Canvas, "__init__")
    scene = played("combined", 5, 0.5)
    pictures = [overview(scene), whole(scene), preview(scene), step(scene, Marks(AQUA))]
    assert all(picture.alt for picture in (*pictures, *(b.picture for b in boards(scene))))


def test_threads_draw_the_same_pictures():
    pictures = [overview(played("combined", 3, share)) for share in (0.3, 0.31, 0.32, 0.33)]
    with ThreadPoolExecutor(4) as pool:
        together = list(pool.map(lambda picture: picture.draw().tobytes(), pictures))
    assert together == [picture.draw().tobytes() for picture in pictures]


@pytest.mark.parametrize("draw", [draw_tile, draw_slab, draw_animal])
def test_no_two_tiles_look_alike_when_small_and_grey(draw):
    def look(tile):
        canvas = Canvas(24, 24)
        draw(canvas, canvas.box, tile)
        return canvas.image.convert("L").tobytes()

    assert len(set(map(look, KIND))) == len(KIND)


def ready():
    """A combined game in which seat 1 can afford any action."""
    return Table("combined").own(
        coins=5,
        zoo=zoo(e1="zebra stall-a", e2="panda", barn="camel"),
        park=park("orca j9", coworkers="keeper", depot="dolphin"),
    )


@pytest.mark.parametrize(
    "move",
    [
        "move camel barn e3",
        "move stall-a e1 e2",
        "swap e1 e2",
        "discard camel",
        "expand",
        "move dolphin depot m12",
        "discard dolphin",
        "move worker keeper cashier",
        "move worker keeper k10",
        "build n10 o10 n11 o11",
    ],
)
def test_what_changed_is_marked_on_the_board_and_in_its_summary(move):
    scene = scene_of(ready().play(move))
    # The purse has its own mark, which must not be the only one.
    paid = replace(scene, events=scene.events[:1])
    assert differ(boards(scene)[0].picture, boards(paid)[0].picture)
    assert differ(overview(scene), overview(paid))
    assert differ(overview(paid), overview(replace(scene, events=())))


@pytest.mark.parametrize("moves", [("draw zoo", "load 3"), ("take 1",)])
def test_what_changed_is_marked_on_the_trucks(moves):
    scene = scene_of(Table("zooloretto").trucks("panda").play(*moves))
    assert differ(overview(scene), overview(replace(scene, events=())))


@pytest.mark.parametrize(
    "change",
    [
        {"coins": 7},
        {"zoo": zoo(e3="zebra")},
        {"zoo": zoo(e4="")},
        {"zoo": zoo(e2="stall-b")},
        {"zoo": zoo(barn="zebra")},
        {"park": park("orca j9")},
        {"park": park(coworkers="manager")},
        {"park": park(depot="orca")},
        {"park": park(expansions=["n10 o10 n11 o11"])},
    ],
)
def test_a_five_player_post_shows_what_the_others_have(change):
    bare, changed = Table("combined", 5), Table("combined", 5).seat(4, **change)
    assert differ(overview(scene_of(bare)), overview(scene_of(changed)))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (park("orca-m j9"), park("orca-f j9")),
        (park("orca j9"), park("orca-bolt j9")),
        (park("orca j9"), park("orca-young j9")),
        (park("hippo j9"), park("hippo-fish j9")),
        (park(depot="orca hippo turtle"), park(depot="hippo orca turtle")),
        (park(coworkers="keeper"), park(coworkers="keeper keeper")),
    ],
)
def test_a_close_up_shows_markers_staff_and_the_depots_order_unzoomed(one, other):
    assert differ(*(preview(scene_of(Table("aquaretto").own(park=p))) for p in (one, other)))


@pytest.mark.parametrize("way", WAYS)
def test_the_picture_follows_a_park_to_its_far_end(way):
    grown = stretched_park(*way)
    scene = scene_of(Table("aquaretto").own(park=grown))
    image = step(scene, Marks(AQUA, "turtle", dict.fromkeys(grown.empty_spaces, ""))).draw()
    one = step(scene, Marks(AQUA, "turtle", {"k11": ""})).draw()

    def offered(image):
        colour = Image.new(image.mode, (1, 1), theme.CHOICE).getpixel((0, 0))
        return next(count for count, each in image.getcolors(1 << 20) if each == colour)

    assert offered(image) / offered(one) == pytest.approx(len(grown.empty_spaces), abs=0.4)


@pytest.mark.parametrize(
    ("tile", "place", "text"),
    [
        ("zebra", "e1", "1"),
        ("stall-b", "e2", "2"),
        ("zebra", "barn", ""),
        ("orca", "k9", "AA"),
        ("orca", "depot", ""),
    ],
)
def test_a_step_marks_each_place_on_offer(tile, place, text, cut):
    scene = scene_of(ready())
    marked = step(scene, Marks(SORT[tile], tile, {place: text}))
    check(marked)
    assert differ(marked, step(scene, Marks(SORT[tile], tile)))
    assert not cut()


def test_a_step_marks_jobs_and_sites_and_tells_their_labels():
    scene = scene_of(ready())
    jobs = step(scene, Marks(AQUA, places={"k10": "A", "cashier": ""}))
    assert "Marked: space A and cashier." in jobs.alt
    assert differ(jobs, step(scene, Marks(AQUA, places={"k10": "A"})))
    first, second, *_ = park().sites(len(LARGE))
    sites = step(scene, Marks(AQUA, sites={first: "A", second: "B"}))
    assert "could take: A, B." in sites.alt
    assert differ(sites, step(scene, Marks(AQUA, sites={first: "B", second: "A"})))


@pytest.mark.parametrize(
    ("move", "shown"), [("expand", (True, False)), ("discard dolphin", (False, True))]
)
def test_a_preview_shows_the_board_that_was_touched(move, shown):
    alt = preview(scene_of(ready().play(move))).alt
    assert ("Enclosure 1" in alt, "Park:" in alt) == shown


def test_each_seats_first_board_shows_all_that_it_has():
    assert [board.key for board in boards(played("aquaretto", 2, 0))] == ["1", "2"]
    found = boards(scene_of(ready()))
    assert [board.key for board in found[:4]] == ["1", "1-zoo", "1-aqua", "2"]
    assert "The barn holds a camel." in found[0].picture.alt
    assert "The depot holds a dolphin." in found[0].picture.alt


@pytest.mark.parametrize("players", [2, 3])
@pytest.mark.parametrize("sort", [ZOO, AQUA])
def test_a_board_lies_the_same_in_a_step_and_in_the_preview(sort, players):
    name = "zooloretto" if sort == ZOO else "aquaretto"
    scene = scene_of(Table(name, players))
    tile = "zebra" if sort == ZOO else "orca"
    one, other = (
        picture.draw().crop((0, 0, 1000, 830))
        for picture in (preview(scene), step(scene, Marks(sort, tile)))
    )
    assert one.tobytes() == other.tobytes()


def test_the_booths_stay_put_as_the_park_and_its_depot_grow(monkeypatch):
    boxes = set()
    monkeypatch.setattr(buildings, "draw_posts", lambda canvas, box, *rest: boxes.add(box))
    for grown in (park("turtle k9"), *(stretched_park(*way) for way in WAYS)):
        step(scene_of(Table("aquaretto").own(park=grown)), Marks(AQUA, "orca", {"l10": "Z"})).draw()
    assert len(boxes) == 1


def test_a_piles_last_round_stands_out_while_the_other_goes_on():
    def alarm(left):
        image = overview(scene_of(Table("combined").pile("aqua", left=left))).draw()
        colours = {colour: count for count, colour in image.convert("RGB").getcolors(1 << 20)}
        return colours.get(ImageColor.getrgb(theme.BAD), 0)

    assert alarm(14) - alarm(15) > 10_000
