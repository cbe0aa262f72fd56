"""What happens around a game: time, outages, deletions, and people who ask to be forgotten."""

from tests.monkey.clicks import any_click


async def time_passes(monkey):
    hours = monkey.dice.choice((0.1, 0.2, 9, 13, 25, 25, 25, 49, 24 * 8, 24 * 31))
    what = monkey.dice.choice(("wait", "wait", "wait", "outage", "restart"))
    monkey.note(what, hours, "hours")
    monkey.counts[f"time: {what}"] += 1
    await (
        monkey.world.restart() if what == "restart" else getattr(monkey.world, what)(hours=hours)
    )


async def discord_changes(monkey):
    dice, world, channel = monkey.dice, monkey.world, monkey.dice.choice(monkey.channels())
    what = dice.choice(("post", "post", "post", "channel", "lock", "locale", "forget"))
    monkey.note("change:", what, channel.name)
    monkey.counts[f"change {what}"] += 1
    if what == "post" and (posts := world.posts(channel)):
        await world.delete(dice.choice(posts[-2:]))
    elif what == "channel" and channel is not world.channel:
        for gone in (*channel.threads, channel):
            await world.delete_channel(gone)
        if not channel.is_thread:
            monkey.places.append(world.new_channel(f"new-{monkey.counts['change channel']}"))
            await monkey.world.env.settle()
    elif what == "lock" and channel.is_thread:
        await world.lock(channel)
        await any_click(monkey)
        await world.lock(channel, locked=False)
    elif what == "locale":
        dice.choice(monkey.people).locale = dice.choice(("en-US", "de", "zh-TW", "fr"))
    elif what == "forget":
        await forget(monkey, dice.choice(monkey.people), channel)


async def forget(monkey, who, channel):
    notice = await monkey.say(who, channel, "privacy")
    await monkey.press_verb(who, notice, "privacy", "export")
    sure = await monkey.press_verb(who, notice, "privacy", "ask")
    await monkey.press_verb(who, sure, "privacy", "delete")
    assert not monkey.insides.rows_that_name(who), "deleted data is still there"
