import asyncio
from datetime import timedelta

import discord

from demo.robots import Robots


async def in_the_bot(community, listener):
    community.env.bot.add_listener(listener, "on_test")
    await community.simulation.gateway_says("test")


async def test_time_runs_and_a_skip_stops_at_each_timer(community):
    woken = asyncio.Queue()

    async def set_timers():
        start = discord.utils.utcnow()
        for seconds in (0.01, 1800, 3600.5, 7200):
            asyncio.get_running_loop().call_later(
                seconds,
                lambda: woken.put_nowait((discord.utils.utcnow() - start) // timedelta(minutes=1)),
            )

    await in_the_bot(community, set_timers)
    async with asyncio.timeout(60):
        assert await woken.get() == 0
        await community.skip(timedelta(hours=1))
        assert [await woken.get(), await woken.get()] == [30, 60]
    assert woken.empty()


async def test_the_opening_lobby_leads_in_two_taps_to_a_game_with_a_deadline_to_skip_to(community):
    simulation, home = community.simulation, community.home.id
    host, *_ = community.people.values()

    def post():
        return [message for message in simulation.history(host.id, home) if message.rows][-1]

    for label in ("Add computer", "Start"):
        [button] = (control for control in post().controls if control.get("label") == label)
        await simulation.click(host, simulation.stored(home)[post().id], button["custom_id"])
        await community.env.settle()
    assert "Deadline" in post().text
    await community.skip(timedelta(days=1, minutes=1))  # settling awaits no timer
    await community.env.settle()
    assert "has missed the deadline" in post().text


async def test_the_robots_play_each_game_in_turn_and_leave_nothing_behind(community):
    robots, channel = Robots(community), community.robots_channel.id
    *_, moderator = community.people.values()
    simulation, first_lines = community.simulation, []

    def newest():
        return simulation.history(moderator.id, channel)[-1]

    for _ in range(4):
        await robots.step()
        await community.env.settle()
        first = newest()
        first_lines.append(first.text.partition("your turn")[2].partition("\n")[0])
        for _ in range(12):
            await robots.step()
            await community.env.settle()
            if newest().id != first.id:
                break
        assert "your turn" in newest().text
        assert not newest().text.startswith(first.text.partition(",")[0])
        assert not any(message.is_ephemeral for message in simulation.stored(channel).values())

        await simulation.command(moderator, channel, "game end", {})
        await community.env.settle()
        question = newest()
        stored = simulation.stored(channel)[question.id]
        await simulation.click(moderator, stored, question.controls[0]["custom_id"])
        await community.env.settle()
        simulation.dismiss(channel, question.id)
    assert len(set(first_lines)) == 4

    [picture] = newest().attachments
    await community.skip(timedelta(hours=1))
    community.env.forget_the_past()
    assert simulation.file(picture["url"])
