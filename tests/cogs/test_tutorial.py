from pathlib import Path

import pytest

from render.messages.tutorial import lessons_of
from rules import GAMES
from tests.cogs.learner import play, play_tutorial


async def open_at(person, key):
    shown = await person.slash("tutorial")
    return await person.send(shown, f"tp:tutorial:0:0:{key}")


async def lesson(person, game, number):
    return await open_at(person, f"{game}={number}=")


@pytest.mark.parametrize("game", GAMES)
async def test_each_tutorial_is_played_to_its_end_in_one_private_message(world, ann, game):
    stored = world.sql("select * from tables"), world.sql("select * from people")
    pages = await play_tutorial(ann, game)

    assert {(page.id, page.private) for page in pages} == {(pages[0].id, True)}
    assert " 1 of " in pages[0].line
    assert all(page.alt for page in pages[:-1])
    assert not [page for page in pages if "❗" in page.text or "💡" in page.text]
    assert "🏆 **Ann** win" in pages[-2].text
    assert "/game new" in pages[-1].text
    assert world.posts() == []
    assert (world.sql("select * from tables"), world.sql("select * from people")) == stored


async def test_with_no_game_named_it_offers_all_or_takes_the_channels(world, ann):
    offer = await ann.slash("tutorial")
    assert len(offer.controls) == len(GAMES)
    assert "Art Decko · 1 of 8" in (await ann.press(offer, "Art Decko")).line

    await ann.slash("game new", game="aquaretto")
    first = await ann.slash("tutorial")
    assert "Aquaretto · 1 of 8" in first.line
    assert (await ann.press(first, "Other games")).labels == offer.labels


async def test_a_button_on_a_public_message_opens_a_private_one(world, zoo, spectator):
    post = world.post()
    first = await spectator.send(post, "tp:tutorial:0:0:artdecko")
    assert first.private
    assert "Art Decko · 1 of 8" in first.line
    assert post.now().text == post.text


async def test_the_closing_page_leads_to_that_games_rules(ann):
    rules = await ann.press(await open_at(ann, "aquaretto=9"), "Aquaretto rules")
    assert "Aquaretto" in rules.line


@pytest.mark.parametrize("game", GAMES)
async def test_the_closing_page_leads_to_orders_and_back(ann, game):
    closing = await open_at(ann, f"{game}={len(lessons_of(GAMES[game])) + 1}")
    page = await ann.press(closing, "Learn about orders")
    if GAMES[game].routine:
        assert "Wanted, +1 each" in page.text
        page = await ann.press(page, "Play the usual for me")
        assert page.line.split()[1:3] in (["Ann", "loaded"], ["Ann", "took"])
    assert "Plan my next turn" in page.text
    assert (await ann.press(page, "Back")).text == closing.text


async def test_art_decko_is_taught_in_the_house_edition_whatever_the_host_set(world, ann):
    house = await lesson(ann, "artdecko", 7)
    edition = Path(__file__).parents[1] / "rules/artdecko/edition.toml"
    await world.restart(editions={"artdecko": GAMES["artdecko"].read_edition(edition.read_bytes())})
    assert (await lesson(ann, "artdecko", 7)).controls == house.controls


async def test_the_combined_game_offers_its_halves_first(ann):
    first = await ann.slash("tutorial", game="combined")
    assert "Learn Zooloretto first" in first.labels
    assert "**Aquaretto · 1 of" in (await ann.press(first, "Learn Aquaretto first")).line


@pytest.mark.parametrize(
    ("game", "number", "moves", "why"),
    [
        ("zooloretto", 2, "take 2, put flamingo e1", "The zebras and the coin"),
        ("zooloretto", 2, "take 1, put zebra-m e1, put zebra barn", "in the barn cost points"),
        ("zooloretto", 3, "take 2, put zebra-f e1", "in the same enclosure"),
        ("zooloretto", 3, "draw zoo", "Gizmo may take it"),
        ("aquaretto", 4, "take 3, put dolphin j11, hire keeper", "try a trainer"),
        ("aquaretto", 4, "take 3, put dolphin j11, hire l9", "No dolphin is next to"),
        ("aquaretto", 6, "build m9 n9 n10", "only a large one"),
        ("artdecko", 1, "haggle gold1", "look for Impressionism"),
        ("artdecko", 4, "use gold1-rumour pop, haggle gold1", "Keep your other cards"),
    ],
)
async def test_a_wrong_move_is_explained_and_tried_again(ann, game, number, moves, why):
    start = await lesson(ann, game, number)
    again = await play(ann, start, *moves.split(", "))
    assert why in again.text
    assert again.controls == start.controls
    assert "✅" in (await play(ann, again)).text


async def test_a_wrong_move_keeps_the_tasks_done_before_it(ann):
    drawn = await ann.press(await lesson(ann, "zooloretto", 6), "Draw")
    again = await ann.press(drawn, "Load truck 2")
    assert "could still take the elephants" in again.text
    assert again.controls == drawn.controls
    assert "Ann loaded a zebra on truck 1" in (await ann.press(again, "Load truck 1")).text


@pytest.mark.parametrize(("game", "number"), [("zooloretto", 5), ("aquaretto", 4)])
async def test_the_lessons_on_placing_by_hand_need_it(ann, game, number):
    start = await lesson(ann, game, number)
    preview = await ann.press(start, "Take truck 1" if game == "zooloretto" else "Take truck 3")
    assert "Place by hand" in (await ann.press(preview, "Confirm")).text.split("💡")[1]


async def test_back_retraces_each_step_and_a_restart_loses_none(world, ann):
    start = await lesson(ann, "zooloretto", 2)
    preview = await ann.press(start, "Take truck 1")
    by_hand = await ann.press(preview, "Place by hand")
    placed = await ann.press(by_hand, "Enclosure 1")
    await world.restart()

    for earlier in (by_hand, preview, start):
        placed = await ann.press(placed, "Back")
        assert (placed.text, placed.controls) == (earlier.text, earlier.controls)
    assert "✅" in (await ann.press(preview, "Confirm")).text


async def test_paying_with_cards_of_ones_own_choice(ann):
    preview = await ann.press(await lesson(ann, "artdecko", 2), "3-gold Favour")
    picking = await ann.press(preview, "Pick other cards")
    short = await ann.tick(picking, ["2-gold", "2-gold Tip"])
    assert "1 short" in short.text
    covered = await ann.tick(short, ["1-gold Rumour", "2-gold", "2-gold Tip"])
    done = await ann.press(covered, "Pay with")
    assert "✅" in done.text
    assert "Rumour" in done.text


async def test_a_step_with_one_choice_takes_itself_as_in_a_game(ann):
    start = await lesson(ann, "combined", 2)
    assert "✅" in (await ann.press(start, "Draw an aqua tile")).text


async def test_show_me_plays_the_answer_and_leaves_the_lesson_to_try(ann):
    start = await lesson(ann, "zooloretto", 3)
    shown = await ann.press(start, "Show me")
    assert "was born" in shown.text
    assert (await ann.press(shown, "Play it again")).text == start.text


async def test_a_lesson_can_be_read_again_and_so_can_the_one_before(ann):
    taught = await ann.press(await lesson(ann, "zooloretto", 3), "Read again")
    assert "When a pair shares an enclosure" in taught.text
    assert "2 of 8" in (await ann.press(taught, "Previous")).line


@pytest.mark.parametrize("game", ["combined", "artdecko"])
async def test_without_pictures_it_still_is_one_message(world, ann, game):
    await ann.slash("settings", words_only=True)
    pages = await play_tutorial(ann, game)
    assert {(page.id, page.alt) for page in pages} == {(pages[0].id, None)}


async def test_going_round_in_circles_never_outgrows_an_id(ann):
    shown = await ann.press(await lesson(ann, "artdecko", 2), "3-gold Favour")
    shown = await ann.press(shown, "Pick other cards")
    for _ in range(20):
        assert max(len(control.value or control.id) for control in shown.controls) <= 100
        if "❗" in shown.text:
            break
        shown = await ann.tick(shown, [c for c in shown.controls if c.value])
    assert "from the start" in shown.text


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        (["chess", "0", "zooloretto=99", "🐼"], "no such"),
        (
            [f"zooloretto=2={steps}" for steps in ("99", "c", "A", ".", "1.1", "s.s", "x", "01")],
            "from the start",
        ),
        (["artdecko=1=0.h.Z.0", "zooloretto=2=1.h.h"], "from the start"),
    ],
)
async def test_a_key_that_leads_nowhere_gets_a_way_on(ann, keys, answer):
    for key in keys:
        shown = await open_at(ann, key)
        assert answer in shown.line, key
        assert shown.controls


@pytest.mark.parametrize("key", ["=", "zooloretto=0", "zooloretto=２"])
async def test_a_key_that_no_control_has_is_answered(ann, key):
    assert "no longer does anything" in (await open_at(ann, key)).line


async def test_a_learners_name_stays_text(world):
    done = await play(learner := world.person("*@everyone*"), await lesson(learner, "aquaretto", 1))
    assert "\\*@\N{ZERO WIDTH SPACE}everyone\\* loaded" in done.text
