"""Art Decko through the real cogs, by nothing but what the bot shows."""

import pytest

from rules.artdecko import ARTDECKO
from tests.rules.artdecko.tables import numbers, table

HAND = "gold1 gold1 gold2 gold2-tip pop"


@pytest.fixture
async def salon(world, ann, bob, monkeypatch):
    """Ann is to move, holding two 1-golds, a 2-gold, a Tip and a Pop Art painting."""
    state = table(HAND, players=2)
    monkeypatch.setattr(ARTDECKO, "start", lambda _: state)
    await world.start("artdecko", [ann, bob])


async def clicks(person, shown, *labels):
    for label in labels:
        shown = await person.press(shown, label)
    return shown


async def test_a_whole_game_by_buttons_with_a_restart_in_mid_payment(world):
    names = ["Ann", "Bob", "Cleo", "Dev"]
    await world.start("artdecko", [world.person(name) for name in names])
    moments = {"Pick other cards", "Pay with"}

    async def restart_once_at_each(panel):
        if reached := {m for m in moments if any(one.startswith(m) for one in panel.labels)}:
            moments.difference_update(reached)
            await world.restart()

    turns = await world.play_on(between_clicks=restart_once_at_each)

    assert not moments
    lobby, *posts, result = world.posts()
    assert len(posts) == turns
    assert turns % len(names) == 0
    assert result.line.startswith("🏆")
    assert all(name in result.text for name in names)
    assert all(post.labels == [] for post in (lobby, *posts))


@pytest.mark.parametrize(
    ("offer", "deed"),
    [
        ("Surrealism for 2", "Ann acquired a Surrealist painting from Gallery 2"),
        ("3-gold Patron for 5", "Ann acquired a 3-gold Patron"),
        ("Pop Art for 4 · Hall 1", "Ann exhibited a Pop Art painting in Hall 1"),
    ],
)
async def test_an_action_takes_three_clicks(world, salon, ann, bob, offer, deed):
    panel = await clicks(ann, world.post(), "Play my turn", offer)
    assert deed not in (await bob.slash("log")).text

    panel = await ann.press(panel, "Confirm")

    assert "1 action left" in panel.text
    assert deed in (await bob.slash("log")).text


async def test_one_post_a_turn_tells_both_actions(world, salon, ann, bob):
    before = len(world.posts())
    panel = await clicks(ann, world.post(), "Play my turn", "Surrealism for 2", "Confirm")
    panel = await ann.press(panel, "Discard 2-gold")
    assert len(world.posts()) == before

    assert await ann.press(panel, "End turn: keep") is None

    [post] = world.posts()[before:]
    assert post.line.endswith("your turn in Art Decko: Ann haggled and acquired Surrealism")
    assert "from Gallery 2 for 2" in post.text
    assert "Then haggled." in post.text
    assert post.pinged == [bob.id]


async def test_other_cards_can_be_picked_and_survive_a_restart(world, salon, ann):
    panel = await clicks(ann, world.post(), "Play my turn", "Surrealism for 3", "Pick other cards")
    panel = await ann.tick(panel, ["Pop Art"])
    assert "2 short" in panel.text
    panel = await ann.tick(panel, ["Pop Art", "2-gold Tip"])
    await world.restart()

    panel = await ann.press(panel, "Pay with")

    assert "for 3, paying with 2-gold Tip and Pop Art." in panel.text
    assert "In hand: 1-gold ×2 and 2-gold." in panel.text


async def test_the_post_reopens_a_lost_panel_in_the_second_action_too(world, salon, ann):
    panel = await clicks(
        ann, world.post(), "Play my turn", "Pop Art for 1", "Confirm", "Surrealism for 2"
    )
    ann.dismiss(panel)

    again = await ann.press(world.post(), "Play my turn")

    assert (again.text, again.labels) == (panel.text, panel.labels)


async def test_an_empty_hand_ends_the_turn_by_itself(world, salon, ann, bob):
    assert await clicks(ann, world.post(), "Play my turn", "Pop Art for 6", "Confirm") is None
    assert world.mover() is bob


async def test_the_hand_can_be_seen_while_waiting(world, salon, bob, spectator):
    hand = await bob.press(world.post(), "Hand")
    assert hand.private
    assert "1-gold ×5: each pays 1" in hand.text
    assert (await bob.slash("hand")).text == hand.text
    assert "no hand" in (await spectator.slash("hand")).text


async def test_a_running_game_keeps_its_edition(world, ann, bob):
    def edition(price):
        return {"artdecko": numbers({"museum.h1.price": price, "galleries.rises": [price] * 4})}

    await world.restart(editions=edition(13))
    await world.start("artdecko", [ann, bob])
    await world.restart(editions=edition(17))
    elsewhere = world.new_channel("elsewhere")
    await world.start("artdecko", [ann, bob], channel=elsewhere)

    for channel, number in ((world.channel, 13), (elsewhere, 17)):
        page = await ann.press(await ann.slash("rules", channel), "Exhibiting")
        assert f"Hall 1: price **{number}**" in page.text
        panel = await ann.press(world.post(channel), "Play my turn")
        assert panel.controls[0].description.startswith(f"Rating 0 → {number}")


async def test_a_turn_cannot_be_undone_once_the_next_player_has_paid(world, salon, ann, bob):
    for move in ("haggle gold1", "haggle gold1", "end"):
        await ann.slash("move", move=move)
    await clicks(bob, world.post(), "Play my turn", "Pop Art for 1", "Confirm")
    assert "another player has shown cards" in (await ann.slash("undo")).text

    assert "2 actions left" in (await bob.slash("undo")).text
    await world.restart()
    assert "another player has shown cards" in (await ann.slash("undo")).text


async def test_the_scores_are_ranked_and_show_their_sums(world, salon, ann, spectator):
    await clicks(ann, world.post(), "Play my turn", "Pop Art for 4 · Hall 1", "Confirm")
    text = (await spectator.slash("score")).text
    assert "Exhibits 9: 9 (Hall 1)" in text
    assert "Gold 2: 14 at 6:1" in text
    assert text.index("Ann") < text.index("Bob")


async def test_the_replay_opens_with_everyones_hand_once_the_game_is_over(
    world, ann, bob, spectator, monkeypatch
):
    state = table(HAND, players=2, edition={"galleries.rises": [70] * 4})  # one purchase ends it
    monkeypatch.setattr(ARTDECKO, "start", lambda _: state)
    await world.start("artdecko", [ann, bob])
    assert "opening hand" not in (await spectator.slash("replay")).text
    await world.play_on()
    start = await bob.slash("replay")
    assert "Ann’s opening hand: 1-gold ×2, 2-gold, 2-gold Tip and Pop Art." in start.text
    assert "Bob’s opening hand: 1-gold ×5." in start.text
    turn = await bob.press(start, "Next")
    assert "What Ann saw" in turn.text
    assert "you" not in (turn.text + turn.alt).lower()
