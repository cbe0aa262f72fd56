import asyncio

import pytest

from tables import LoadedTable, TableStore


async def load(world, person, truck=1):
    await person.press(world.post(), "Draw")
    await person.press(world.post(), f"Load truck {truck}")


@pytest.fixture
async def full_truck(world, zoo, ann, bob):
    """Truck 1 holds three tiles, and it is Bob's turn."""
    for person in (ann, bob, ann):
        await load(world, person)


async def turns_logged(person):
    return (await person.slash("log")).text.count("`") // 2


async def test_draw_and_load_are_two_clicks_on_the_post(world, zoo, ann, bob):
    post = world.post()
    assert post.pinged == []  # Ann has just pressed Start

    assert await ann.press(post, "Draw") is None
    assert world.post().id == post.id
    assert "Ann drew" in world.post().text
    assert await ann.press(world.post(), "Load truck 2") is None

    assert world.post().line.startswith(f"{bob.mention}, your turn in Zooloretto: Ann loaded")
    assert world.post().pinged == [bob.id]
    assert (post.now().text, post.now().labels) == (post.line, [])
    assert post.now().alt


async def test_the_only_truck_with_room_is_loaded_without_asking(world, full_truck, ann, bob):
    await load(world, bob, 3)
    await ann.press(world.post(), "Draw")
    assert world.post().line.endswith("on truck 2")


async def test_loading_a_truck_reads_its_table_for_the_click_and_for_the_post(
    world, zoo, ann, bob, monkeypatch
):
    await ann.press(world.post(), "Draw")
    reads, read = [], LoadedTable.from_rows
    monkeypatch.setattr(LoadedTable, "from_rows", lambda *rows: reads.append(1) or read(*rows))
    await ann.press(world.post(), "Load truck 1")
    assert (world.mover(), len(reads)) == (bob, 2)


async def test_taking_a_truck_is_two_clicks(world, full_truck, ann, bob):
    post = world.post()
    preview = await bob.press(post, "Take truck 1")
    assert preview.labels == ["Confirm", "Place by hand", "Back"]
    assert preview.alt
    assert (world.post().id, world.post().text) == (post.id, post.text)

    assert await bob.press(preview, "Confirm") is None
    assert preview.now() is None
    assert world.post().line == f"{ann.mention}, your turn in Zooloretto: Bob took truck 1"


async def test_by_hand_every_step_can_be_taken_back(world, full_truck, bob):
    steps = [await bob.press(world.post(), "Take truck 1")]
    steps.append(await bob.press(steps[-1], "Place by hand"))
    while "Confirm" not in steps[-1].labels:
        steps.append(await bob.press(steps[-1], "Barn"))
    assert {step.id for step in steps} == {steps[0].id}

    panel = steps.pop()
    for earlier in reversed(steps):
        panel = await bob.press(panel, "Back")
        assert (panel.text, panel.labels) == (earlier.text, earlier.labels)
    panel = await bob.press(panel, "Back")
    assert "Draw a tile" in panel.labels
    assert "Back" not in panel.labels


async def test_the_post_tells_all_since_its_player_last_moved(world, ann):
    await world.start("zooloretto", [ann], computers=3)
    await load(world, ann)
    assert len(world.posts()) == 3  # the lobby, and two turns of Ann's
    told = world.post().text.split("\n")[1:4]
    assert [line.split()[2] for line in told] == ["Gizmo", "Sprocket", "Widget"]


async def test_a_double_click_draws_one_tile(world, zoo, ann):
    answers = await world.at_once(*[(ann, world.post(), "Draw")] * 2)
    [told] = filter(None, answers)
    assert "earlier moment" in told.text
    assert told.labels[0].startswith("Load truck")
    assert world.post().text.count("drew") == 1


async def test_two_clicks_at_once_make_one_move(world, zoo, ann, bob):
    await ann.press(world.post(), "Draw")
    post = world.post()
    answers = await world.at_once((ann, post, "Load truck 1"), (ann, post, "Load truck 2"))
    [told] = filter(None, answers)
    assert "nothing changed" in told.text
    assert await turns_logged(bob) == 1
    assert (len(world.posts()), [ping.name for ping in world.pings]) == (3, ["Bob"])


async def test_a_second_click_on_confirm_changes_nothing(world, full_truck, bob):
    preview = await bob.press(world.post(), "Take truck 1")
    await world.at_once(*[(bob, preview, "Confirm")] * 2)
    assert await turns_logged(bob) == 4


async def test_a_dismissed_panel_is_reopened_at_its_step(world, full_truck, ann, bob):
    panel = await bob.press(world.post(), "Take truck 1")
    panel = await bob.press(await bob.press(panel, "Place by hand"), "Barn")
    bob.dismiss(panel)
    await world.restart()

    again = await bob.press(world.post(), "Take truck 1")
    assert (again.text, again.labels) == (panel.text, panel.labels)
    while "Confirm" not in again.labels:
        again = await bob.press(again, "Barn")
    await bob.press(again, "Confirm")
    assert world.mover() is ann


async def test_another_button_of_the_post_changes_ones_mind(world, full_truck, bob):
    preview = await bob.press(world.post(), "Take truck 1")
    await bob.press(world.post(), "Draw")
    rewritten = await bob.press(preview, "Confirm")
    assert rewritten.id == preview.id
    assert rewritten.labels[0].startswith("Load truck")


@pytest.mark.parametrize("typed", [False, True])
async def test_a_placing_by_hand_is_dropped_only_on_request(world, full_truck, bob, typed):
    async def draw():
        return await (bob.slash("move", move="draw") if typed else bob.press(world.post(), "Draw"))

    panel = await bob.press(world.post(), "Take truck 1")
    panel = await bob.press(await bob.press(panel, "Place by hand"), "Barn")
    asked = await draw()
    assert "nothing changed" in asked.line
    assert asked.text.endswith(panel.text)
    assert "drew" not in world.post().text
    assert (await bob.slash("move", move="take 1")).text == panel.text

    asked = await draw()
    await world.restart()
    anew = await (bob.slash("move", move="start over") if typed else bob.press(asked, "Start over"))
    assert "Back" not in anew.labels
    await draw()
    assert "Bob drew" in world.post().text


async def test_a_typed_move_changes_ones_mind_as_a_button_does(world, zoo, ann, bob):
    await load(world, ann, 1)
    await load(world, bob, 2)
    pressed = await ann.press(world.post(), "Take truck 1")
    assert "You take truck 2" in (await ann.slash("move", move="take 2")).text
    assert (await ann.slash("move", move="take 1")).text == pressed.text


async def test_a_refusal_calls_a_player_by_name(world, zoo, ann):
    assert "no zebra in Bob’s barn" in (await ann.slash("move", move="buy 2 zebra e1")).line


async def test_a_button_from_an_earlier_turn_changes_nothing(world, zoo, ann, bob):
    first = world.post()
    await load(world, ann)
    answer = await ann.press(first, "Draw")
    assert "earlier moment" in answer.text
    assert "**Bob**’s turn" in answer.text
    assert str(world.post().id) in answer.text

    await load(world, bob)
    panel = await ann.press(first, "Draw")
    assert "Draw a tile" in panel.labels
    assert "drew" not in world.post().text


async def test_a_button_from_an_ended_game_leaves_the_next_game_alone(world, zoo, ann, bob):
    old = world.post()
    await ann.press(await ann.slash("game end"), "End the game")
    await world.start("zooloretto", [ann, bob])
    assert "called off" in (await ann.press(old, "Draw")).text
    assert "drew" not in world.post().text


async def test_a_players_two_games_keep_apart(world, full_truck, ann, bob):
    other = world.new_channel("other")
    await world.start("zooloretto", [bob, ann], channel=other)
    preview = await bob.press(world.post(), "Take truck 1")
    await bob.press(world.post(other), "Draw")
    elsewhere = world.post(other)

    await bob.press(preview, "Confirm")
    assert world.mover() is ann
    assert (world.post(other).id, world.post(other).text) == (elsewhere.id, elsewhere.text)


async def test_clicks_of_a_spectator_and_of_a_waiting_player(world, zoo, bob, spectator):
    post = world.post()
    assert "You are watching" in (await spectator.press(post, "Draw")).text
    assert "You will be pinged" in (await bob.press(post, "Draw")).text
    assert "You are watching" in (await spectator.slash("move", move="draw")).text
    assert await spectator.suggestions("move", "move") == {}
    assert (world.post().text, world.post().labels) == (post.text, post.labels)


async def test_a_panel_left_open_for_an_hour_harms_no_table(world, full_truck, ann, bob):
    other = world.new_channel("other")
    await world.start("zooloretto", [ann, bob], channel=other)
    preview = await bob.press(world.post(), "Take truck 1")
    await world.env.advance_time(3600)

    assert await world.play_on(turns=4, channel=other) == 4
    await bob.press(preview, "Confirm")
    assert world.mover() is ann


async def test_board_carries_the_buttons_for_the_mover_alone(world, zoo, ann, bob):
    assert "Draw a tile" not in (await bob.slash("board")).labels
    panel = await ann.press(await ann.slash("board"), "Draw")
    assert "Ann drew" in world.post().text
    assert await ann.press(panel, "Load truck 1") is None
    assert world.mover() is bob


async def test_typed_moves_are_read_generously_and_refused_with_reasons(world, zoo, ann, bob):
    assert "Truck 1 is empty" in (await ann.slash("move", move="take 1")).text
    assert "is not a move" in (await ann.slash("move", move="@everyone **hi**")).text
    assert "nothing to confirm" in (await ann.slash("move", move="confirm")).text
    await ann.slash("move", move="  DRAW ")
    assert await ann.suggestions("move", "move", "LOAD 3") == {"load 3": "load 3 — empty"}
    assert "Your turn is played" in (await ann.slash("move", move="load 3 — empty")).text
    assert world.mover() is bob


@pytest.mark.parametrize(
    "forged", ["", "tp:begin:x:1:", "tp:fly:1:1:", "tp:begin:9:1:draw-zoo", "tp:begin:1:1:take-1"]
)
async def test_an_id_that_was_never_offered_changes_nothing(world, zoo, ann, forged):
    post = world.post()
    assert (await ann.send(post, forged)).private
    assert (world.post().id, world.post().text) == (post.id, post.text)


@pytest.mark.tuned(patience_seconds=0.001)
async def test_a_slow_answer_is_deferred_and_then_filled_by_an_edit(world, zoo, ann, monkeypatch):
    load_in = TableStore.load_in

    async def slowly(*arguments, **options):
        await asyncio.sleep(0.05)
        return await load_in(*arguments, **options)

    monkeypatch.setattr(TableStore, "load_in", slowly)
    sent = len(world.requests)
    assert "If the game ended now" in (await ann.slash("score")).text
    assert world.requests[sent].json == {"type": 5, "data": {"flags": 64}}
    made = [(r.method, r.path.rpartition("/")[2]) for r in world.requests[sent:]]
    assert made == [("POST", "callback"), ("PATCH", "@original")]


@pytest.mark.logs_errors
async def test_a_fault_of_ours_is_still_answered(world, zoo, ann, monkeypatch, caplog):
    monkeypatch.setattr("render.messages.looking.score", None)
    assert "Something went wrong" in (await ann.press(world.post(), "Scores")).text
    assert "TypeError" in caplog.text


async def test_board_continues_a_turn_in_progress(world, full_truck, bob):
    preview = await bob.press(world.post(), "Take truck 1")
    board = await bob.slash("board")
    assert "Draw a tile" not in board.labels
    assert (await bob.press(board, "Continue your turn")).text == preview.text


async def test_a_lone_turn_is_told_once(world, zoo, ann):
    await load(world, ann)
    assert world.post().text.count("Ann loaded") == 1
