import asyncio

import pytest
from discord.webhook.async_ import AsyncWebhookAdapter

from bot import Turnpost
from tables import DueMessages, Outbox
from tables.play.computers import Computers
from tables.posting.due import Batch
from tests.cogs.kit import SENDING


def sends(world):
    return [r.json for r in world.requests if r.method == "POST" and r.path.endswith("/messages")]


async def never(*_):
    pass


async def nothing_due(*_):
    return Batch()


async def cancelled(*_, **__):
    raise asyncio.CancelledError


async def end_turn(world, person):
    await person.press(world.post(), "Draw")
    await person.press(world.post(), "Load truck 1")


async def test_a_post_that_was_due_is_sent_after_a_restart(world, zoo, ann, bob, monkeypatch):
    await ann.press(world.post(), "Draw")
    with monkeypatch.context() as crash:
        crash.setattr(DueMessages, "of", nothing_due)
        await ann.press(world.post(), "Load truck 1")
    assert world.mover() is ann

    await world.restart()
    assert world.post().pinged == [bob.id]


async def test_changes_that_queue_fold_into_one_post(world, zoo, ann, bob, monkeypatch):
    before = len(sends(world))
    with monkeypatch.context() as behind:
        behind.setattr(DueMessages, "of", nothing_due)
        for person in (ann, bob, ann):
            await person.slash("move", move="draw")
            await person.slash("move", move="load 2" if person is bob else "load 1")
    await world.restart()
    assert len(sends(world)) == before + 1
    assert world.post().pinged == [bob.id]


async def test_computers_go_on_after_a_restart(world, ann, monkeypatch):
    await world.start("zooloretto", [ann], computers=1)
    await ann.press(world.post(), "Draw")
    with monkeypatch.context() as crash:
        crash.setattr(Computers, "turn", cancelled)
        await ann.press(world.post(), "Load truck 1")
    assert "Gizmo" not in world.post().line
    await world.restart()
    assert "Gizmo" in world.post().line


@pytest.mark.parametrize(("seconds_down", "pings"), [(3, True), (600, False)])
async def test_after_a_crash_a_post_is_sent_again_under_its_nonce(
    world, zoo, ann, bob, monkeypatch, seconds_down, pings
):
    await ann.press(world.post(), "Draw")
    with monkeypatch.context() as crash:
        crash.setattr(Outbox, "delivered", never)
        await ann.press(world.post(), "Load truck 1")
    await world.env.advance_time(seconds_down)
    await world.restart()

    first, second = sends(world)[-2:]
    assert first["nonce"] == second["nonce"]
    assert second["enforce_nonce"]
    assert first["allowed_mentions"] == {"parse": [], "users": [bob.id]}
    assert (second["allowed_mentions"] == first["allowed_mentions"]) is pings


async def test_a_question_that_answered_a_command_pings_once_across_a_crash(
    world, zoo, ann, spectator, monkeypatch
):
    with monkeypatch.context() as crash:
        crash.setattr(Outbox, "delivered", never)
        await ann.slash("game replace", person=spectator.actor)
    assert world.post().pinged == [spectator.id]
    await world.restart()
    assert sends(world)[-1]["content"] == world.post().text
    assert [ping.name for ping in world.pings].count(spectator.name) == 1


async def test_a_vote_that_is_asked_again_across_a_crash_pings_under_one_nonce(
    world, zoo, bob, monkeypatch
):
    before = len(sends(world))
    with monkeypatch.context() as crash:
        crash.setattr(Outbox, "delivered", never)
        await bob.press(await bob.slash("game end"), "Ask them")
        crash.setattr(DueMessages, "of", nothing_due)
        await bob.press(await bob.slash("game end"), "Ask them")
    await world.restart()
    pinging = [sent for sent in sends(world)[before:] if sent["allowed_mentions"].get("users")]
    assert len({sent["nonce"] for sent in pinging}) == 1
    assert "End the game" in world.post().labels


async def test_an_answer_that_arrived_in_spite_of_a_server_error_is_kept(
    world, ann, bob, monkeypatch
):
    answer = AsyncWebhookAdapter.create_interaction_response

    async def twice(*arguments, **options):
        await answer(*arguments, **options)
        return await answer(*arguments, **options)

    with monkeypatch.context() as retry:
        retry.setattr(AsyncWebhookAdapter, "create_interaction_response", twice)
        await ann.actor.slash(world.channel, "game new")
    await bob.press(world.post(), "Join")
    [lobby] = world.posts()
    assert "Ann and Bob" in lobby.line


@pytest.mark.tuned(first_retry_seconds=100)
async def test_a_server_error_is_tried_again_later(world, zoo, ann, bob):
    world.env.inject_error(*SENDING, status=500)
    await end_turn(world, ann)
    assert world.mover() is ann
    await world.env.advance_time(100)
    assert world.mover() is bob
    assert [ping.name for ping in world.pings] == ["Bob"]


async def test_a_refused_post_is_not_tried_again_until_someone_asks(world, zoo, ann, bob):
    world.env.inject_error(*SENDING, status=403, code=50013)
    await end_turn(world, ann)
    tried = len(sends(world))
    await world.env.advance_time(3600)
    assert len(sends(world)) == tried

    await ann.slash("board")
    assert world.post().pinged == [bob.id]


@pytest.mark.pictures
@pytest.mark.logs_errors
async def test_a_picture_that_fails_gives_way_to_words(world, zoo, ann, bob, monkeypatch):
    monkeypatch.setattr("render.picture.encode", lambda *_: 1 / 0)
    await end_turn(world, ann)
    assert world.post().pinged == [bob.id]
    assert world.post().alt is None
    assert "Truck 1" in world.post().text.splitlines()[-1]


async def test_a_move_is_posted_even_if_its_click_cannot_be_answered(world, zoo, ann, bob, caplog):
    await ann.press(world.post(), "Draw")
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await ann._dispatch(world.post(), world.post().control("Load truck 1").id)
    assert world.post().pinged == [bob.id]
    assert "too late" in caplog.text


@pytest.mark.parametrize("keep_pictures", [True, False])
@pytest.mark.parametrize("by", ["click", "refused click", "command"])
async def test_an_old_post_is_shrunk_outside_the_rate_limit_if_it_was_clicked(
    world, zoo, ann, mia, by, keep_pictures
):
    await mia.slash("admin", keep_pictures=keep_pictures)
    await ann.press(world.post(), "Draw")
    old, before = world.post(), len(world.requests)
    if by == "refused click":
        world.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    await (ann.slash("move", move="load 1") if by == "command" else ann.press(old, "Load truck 1"))
    edits = [r.path for r in world.requests[before:] if r.method == "PATCH"]
    assert sum(path.startswith("/channels/") for path in edits) == (by != "click")
    shrunk = next(post for post in world.posts() if post.id == old.id)
    assert (shrunk.labels, shrunk.text) == ([], old.text.splitlines()[0])
    assert bool(shrunk.alt) == keep_pictures


async def test_a_lobby_is_posted_even_if_its_command_has_expired(world, ann):
    world.env.inject_error("POST", "/interactions/*", status=404, code=10062, times=None)
    await ann.actor.slash(world.channel, "game new")
    assert "Join" in world.post().labels


async def test_a_deleted_post_is_posted_again(world, zoo, ann, bob):
    await end_turn(world, ann)
    post = world.post()
    await world.delete(post)
    assert world.post().id != post.id
    assert (world.post().text, world.post().labels) == (post.text, post.labels)
    assert len(world.pings) == 1
    assert len({sent["nonce"] for sent in sends(world)}) == len(sends(world))


async def test_an_archived_thread_is_reopened_by_a_new_post(world, zoo, ann):
    post = world.post()
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50083)
    await ann.slash("move", move="draw")
    assert world.post().id != post.id
    assert "Ann drew" in world.post().text


async def test_a_post_that_keeps_being_deleted_is_given_up(world, zoo, ann):
    for _ in range(4):
        await world.delete(world.post())
    assert len(world.posts()) == 1
    assert "keeps deleting it" in (await ann.slash("games")).text


@pytest.mark.tuned(first_retry_seconds=100)
async def test_a_late_edit_never_lands_in_somebodys_private_answer(world, zoo, ann, bob):
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=500)
    await ann.slash("move", move="draw")
    assert "You will be pinged" in (await bob.press(world.post(), "Draw")).text
    assert "Ann drew" in world.post().text


async def test_old_rate_limits_are_forgotten_without_a_search_for_each_channel(world, monkeypatch):
    looks = []
    monkeypatch.setattr("discord.http.Ratelimit.is_inactive", lambda _: not looks.append(1))
    http = Turnpost(world.settings).http
    for channel in range(2000):
        http.get_ratelimit(f"messages:{channel}")
    assert len(http._buckets) < 300

    looks.clear()
    monkeypatch.setattr("discord.http.Ratelimit.is_inactive", lambda _: looks.append(1))
    for channel in range(2000, 4000):
        http.get_ratelimit(f"messages:{channel}")
    assert len(looks) < 20_000
