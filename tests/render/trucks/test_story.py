import re
from dataclasses import replace
from importlib.resources import files
from itertools import product

import pytest

from render.trucks.notes import why_stored
from render.trucks.reasons import explain
from render.trucks.rulebook import rule_pages
from render.trucks.story import headline, notices, tell
from render.words import LANGUAGES, words_in
from rules import Refusal
from tests.render.trucks.pictures.scenes import scene_of
from tests.rules.trucks.positions import Table, park, zoo
from tests.rules.trucks.test_reasons import CASES, in_park, in_zoo

TURNS = [
    (
        in_zoo().pile("zoo", "elephant"),
        "draw, load 2",
        "Ann loaded an elephant on truck 2.",
        "You load an elephant on truck 2.",
    ),
    (
        Table("aquaretto").pile("aqua", "orca-bolt"),
        "draw",
        "Ann drew a bolt-marked orca.",
        "You drew a bolt-marked orca.",
    ),
    (
        in_zoo().trucks("zebra"),
        "take 1, put zebra e1",
        "Ann took truck 1 with a zebra. It went to enclosure 1.",
        "You take truck 1 with a zebra. It goes to enclosure 1.",
    ),
    (
        in_zoo().trucks("zebra*2 camel"),
        "take 1, put zebra e1, put zebra e1, put camel barn",
        "Ann took truck 1 with 2 zebras for enclosure 1 and a camel for the barn.",
        "You take truck 1 with 2 zebras for enclosure 1 and a camel for the barn.",
    ),
    (
        in_zoo().trucks("camel zebra panda"),
        "take 1, put camel e1, put zebra barn, put panda barn",
        "Ann took truck 1 with a camel for enclosure 1, plus a zebra and a panda for the barn.",
        "You take truck 1 with a camel for enclosure 1, plus a zebra and a panda for the barn.",
    ),
    (
        in_zoo().trucks("coin zebra camel"),
        "take 1, put zebra e1",
        "Ann took truck 1 with a zebra for enclosure 1, a coin and a camel.",
        "You take truck 1 with a zebra for enclosure 1, a coin and a camel.",
    ),
    (
        in_park("orca j9 k9 l9 j10", "hippo k13 l13 l12 m12").trucks("orca hippo"),
        "take 1, put orca k10, hire keeper, put hippo m11, hire keeper",
        "Ann took truck 1 with an orca and a hippo. Both went to the park. "
        "2 coworkers joined Ann as keepers.",
        "You take truck 1 with an orca and a hippo. Both go to the park. "
        "2 coworkers join you as keepers.",
    ),
    (
        in_zoo(e1="zebra*3 zebra-m", barn="zebra-f"),
        "move zebra-f barn e1",
        "Ann moved a female zebra from the barn to enclosure 1, paying 1 coin. A baby zebra was "
        "born! With no room for it, it went to the barn. Enclosure 1 is full. That earned 2 coins.",
        "You move a female zebra from the barn to enclosure 1, paying 1 coin. A baby zebra is "
        "born! With no room for it, it goes to the barn. Enclosure 1 is full. That earns 2 coins.",
    ),
    (
        in_zoo().seat(3, zoo=zoo(barn="panda")),
        "buy 3 panda e1",
        "Ann bought a panda from Cy, paying 2 coins. It went to enclosure 1. "
        "The sale earned Cy 1 coin.",
        "You buy a panda from Cy, paying 2 coins. It goes to enclosure 1. "
        "The sale earns Cy 1 coin.",
    ),
    (
        in_zoo(barn="camel"),
        "discard camel",
        "Ann discarded a camel, paying 2 coins.",
        "You discard a camel, paying 2 coins.",
    ),
    (
        in_park(coworkers="cashier"),
        "move worker cashier keeper",
        "Ann changed a coworker’s job from cashier to keeper, paying 1 coin.",
        "You change a coworker’s job from cashier to keeper, paying 1 coin.",
    ),
    (
        in_park("orca j9 k9", "hippo k13 l13").trucks("orca hippo"),
        "take 1, put orca l9, put hippo l12",
        "Ann took truck 1 with an orca and a hippo. Both went to the park. "
        "The orca basin earned 1 coin. The hippo basin earned 1 coin.",
        "You take truck 1 with an orca and a hippo. Both go to the park. "
        "The orca basin earns 1 coin. The hippo basin earns 1 coin.",
    ),
]


@pytest.mark.parametrize(("table", "moves", "past", "present"), TURNS, ids=[t[1] for t in TURNS])
def test_a_turn_is_told_in_the_past_and_until_confirmed_to_its_player(table, moves, past, present):
    scene = scene_of(table.play(*moves.split(", ")))
    unconfirmed = replace(scene, unconfirmed=True)
    assert tell(scene, 1, scene.events) == past
    assert tell(unconfirmed, 1, scene.events) == present
    assert past.startswith(headline(unconfirmed, 1, scene.events))


def test_german_declines_each_part_of_a_cargo():
    table = in_zoo().trucks("coin elephant camel")
    scene = scene_of(table.play("take 1", "put elephant e1", "put camel barn"))
    assert tell(replace(scene, words=words_in("de")), 1, scene.events) == (
        "Ann nahm Wagen 1 mit einem Elefanten für Gehege 1, einem Kamel für den Stall "
        "und einer Münze."
    )


@pytest.mark.parametrize(
    ("zoo_left", "ending"),
    [
        (20, "That ends round 1. Left behind: an orca. The aqua pile leaves the game."),
        (14, "That ends the game. Left behind: an orca."),
    ],
)
def test_the_preview_says_when_a_truck_ends_the_game(zoo_left, ending):
    table = Table("combined", 2).pile("aqua", left=14).pile("zoo", left=zoo_left)
    table.trucks("panda", "panda", "orca").play("take 1", "put panda e1")
    scene = scene_of(table.play("take 2", "put panda e1"))
    assert tell(replace(scene, unconfirmed=True), 2, scene.events).endswith(ending)


def catalogue_keys(file, prefix):
    text = files("render").joinpath("locales", "en", file).read_text(encoding="utf-8")
    return set(re.findall(rf"^{prefix}([a-z-]+) =", text, re.MULTILINE))


def test_all_that_can_be_told_can_be_told_before_it_is_confirmed():
    told, planned = (catalogue_keys("trucks-story.ftl", f"truck-{v}-") for v in ("told", "plan"))
    assert "took" in told
    assert told == planned


def test_the_last_round_of_one_pile_is_not_that_of_the_game():
    table = Table("combined").pile("aqua", left=14)
    assert notices(scene_of(table)) == ["This is the last round for aqua tiles."]
    assert notices(scene_of(table.pile("zoo", left=14)))[0].startswith("Last round!")


@pytest.mark.parametrize(("code", "values"), [case[2:] for case in CASES])
def test_every_illegal_move_is_explained_in_a_sentence(code, values):
    assert re.fullmatch(r"[A-Z][^{}]+\.", explain(words_in(), Refusal(code, **values)))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("name", "foreign"), [("zooloretto", "depot"), ("aquaretto", "barn")])
def test_no_refusal_speaks_of_the_other_games_store(name, foreign, language):
    words, told = words_in(language), {}
    forms = ("put {} {}", "move {} barn {}", "move {} depot {}", "buy 2 {} {}", "discard {}")
    for table in (Table(name), Table(name).trucks("zebra orca").play("take 1")):
        for form, tile, place in product(forms, ("zebra", "orca"), ("barn", "depot", "e1", "k10")):
            try:
                table.game.play(
                    table.own(coins=9).state,
                    table.game.read_move(table.state, form.format(tile, place)),
                )
            except Refusal as refusal:
                told[explain(words, refusal)] = refusal.code
    assert [text for text in told if words(f"score-{foreign}").lower() in text.lower()] == []
    assert {"wrong-board", "not-for-sale"} < set(told.values())


@pytest.mark.parametrize(("built", "offered"), [(1, True), (2, False)])
def test_a_large_expansion_is_suggested_only_while_one_is_left(built, offered):
    sites = ["n10 o10 n11 o11", "g10 h10 g11 h11"][:built]
    herds = ("orca j9", "hippo l9", "turtle k13", "penguin o11", "sealion g10")[: 3 + built]
    table = Table("aquaretto").own(park=park(*herds, expansions=sites))
    table.trucks("dolphin").play("take 1")
    with pytest.raises(Refusal) as refused:
        table.play("put dolphin k11")
    told = explain(words_in(), refused.value)
    assert why_stored(scene_of(table), ["dolphin"]) == [told]
    assert told.endswith("another. A large expansion allows one more." if offered else "another.")


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("draw", "There are two piles."),
        ("dance", "“dance” is not a move."),
        ("take", "“take” cannot be read as a move. An example of the form: take 2"),
        ("put yeti e1", "“yeti” is not a tile that can be placed. An example of the form: put"),
        ("put zebra moon", "“moon” is not a place."),
        ("swap e1 e9", "“e9” is not an enclosure."),
        ("build x y z", "“x” is not a space."),
        ("hire clown", "“clown” is not a job."),
    ],
)
def test_text_that_is_no_move_is_explained(typed, told):
    with pytest.raises(Refusal) as refused:
        Table("combined").play(typed)
    assert explain(words_in(), refused.value).startswith(told)


@pytest.mark.parametrize("name", ["zooloretto", "aquaretto", "combined"])
def test_the_rule_pages_fit_and_speak_of_this_game_alone(name):
    table = Table(name)
    pages = {page.title: page.text for page in rule_pages(scene_of(table))}
    assert max(map(len, pages.values())) <= 1800
    picture = pages["Reading the picture"]
    assert ("roadblock" in picture, "booths" in picture) == (
        bool(table.me.zoo),
        bool(table.me.park),
    )
    assert all(f"`{move}`" in pages["Typing moves"] for move in table.legal("draw"))


def test_chinese_puts_no_brackets_within_or_beside_brackets():
    table = in_park("orca j9").trucks("orca-bolt hippo-fish")
    table.play("take 1", "put orca-bolt k9", "put hippo-fish depot")
    told = tell(replace(scene_of(table), words=words_in("zh-TW")), 1, table.events)
    assert "魚標記河馬（進飼養池）" in told
    assert not re.search("）（|（[^）]*（", told)
