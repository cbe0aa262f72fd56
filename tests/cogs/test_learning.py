import pytest

from rules import GAMES


def marked(page):
    return [line for line in page.text.splitlines() if "👉" in line]


@pytest.mark.pictures
async def test_the_rules_open_on_the_crib_of_the_game_here(world, ann, bob):
    await world.start("aquaretto", [ann, bob])
    crib = await ann.press(world.post(), "Rules")
    assert crib.line == "**Aquaretto: At a glance**"
    assert crib.alt.startswith("Aquaretto at a glance.")
    assert crib.picture.startswith(b"\x89PNG")

    page = await ann.press(crib, "How a turn goes")
    assert (page.id, page.line, page.alt) == (crib.id, "**Aquaretto: How a turn goes**", None)
    other = await ann.press(await ann.press(page, "At a glance"), "Art Decko")
    assert other.alt.startswith("Art Decko at a glance.")


@pytest.mark.parametrize(
    ("key", "line"),
    [
        ("zooloretto=0", "**Zooloretto: How a turn goes**"),
        ("artdecko=4", "**Art Decko: Exhibiting**"),
        ("artdecko=99", "**Art Decko: House rulings**"),
    ],
)
async def test_a_button_with_a_page_number_opens_that_page(ann, key, line):
    assert (await ann.send(await ann.slash("help"), f"tp:rules:0:0:{key}")).line == line


async def test_each_suggestion_opens_its_page_with_its_line_marked(ann):
    offered = await ann.suggestions("rules", "topic", "offspring")
    assert len(offered) == 2
    for value, label in offered.items():
        game, _, rest = label.partition(" · ")
        title, _, excerpt = rest.partition(": ")
        page = await ann.slash("rules", topic=value)
        assert page.line == f"**{game}: {title}**"
        assert excerpt.startswith("Babies.")
        assert marked(page)[0].startswith("👉 **Babies.**")


async def test_the_game_here_comes_first_and_a_named_game_alone(world, ann, bob):
    await world.start("aquaretto", [ann, bob])
    first, second, *_ = (await ann.suggestions("rules", "topic", "tie")).values()
    assert first.startswith("The end: The most points win.")
    assert second.startswith("Art Decko · The end and the score: ")
    assert (await ann.slash("rules", topic="tie")).line == "**Aquaretto: The end**"
    assert (await ann.slash("rules", topic="haggle")).line == "**Art Decko: How a turn goes**"
    assert "found nothing" in (await ann.slash("rules", game="aquaretto", topic="haggle")).text
    page = await ann.slash("rules", game="artdecko", topic="aquaretto=4=tie")
    assert page.line == "**Art Decko: The end and the score**"


async def test_before_anything_is_typed_the_pages_are_offered(ann, zoo):
    offered = list(await ann.suggestions("rules", "topic"))
    assert offered[:3] == ["zooloretto=0=", "zooloretto=1=", "zooloretto=2="]
    page = await ann.slash("rules", topic=offered[2])
    assert (page.line, marked(page)) == ("**Zooloretto: Spending coins in the zoo**", [])


async def test_a_marked_item_stays_in_its_list(ann):
    page = await ann.slash("rules", game="zooloretto", topic="trade")
    assert [line[:12] for line in marked(page)] == ["- 👉 **Swap, "]


async def test_the_search_follows_the_tables_options(world, ann):
    await ann.slash("game new", game="combined")
    await ann.press(world.post(), "Manager covers stalls")
    page = await ann.slash("rules", topic="at this table stall")
    assert marked(page)[0].endswith("each kind of stall still costs 2.")


@pytest.mark.parametrize("topic", ["pizza", "@here **pizza**", "pizza " * 900])
async def test_an_unknown_topic_gets_the_contents(ann, topic):
    answer = await ann.slash("rules", game="zooloretto", topic=topic)
    assert answer.text.startswith("I found nothing about “")
    assert answer.text.endswith("pick a page below.")
    assert "@here" not in answer.text
    assert "**pizza" not in answer.text
    assert (await ann.press(answer, "The end")).line == "**Zooloretto: The end**"


async def test_help_and_the_rules_offer_the_tutorial(ann):
    offered = await ann.press(await ann.slash("help"), "Learn by playing")
    assert offered.text == (await ann.slash("tutorial")).text
    for name in GAMES:
        lesson = await ann.press(await ann.slash("rules", game=name), "Learn by playing")
        assert lesson.text == (await ann.slash("tutorial", game=name)).text


async def test_the_first_post_marks_the_tutorials_command_as_code(world, zoo):
    assert "New to the game? </tutorial:" in world.post().text
