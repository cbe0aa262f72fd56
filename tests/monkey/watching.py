"""People who follow games, and who look back at them."""


async def follow(monkey):
    dice, channel = monkey.dice, monkey.dice.choice(monkey.channels())
    who = await monkey.someone_in(channel)
    scores = await monkey.say(who, channel, "score")
    begun = await monkey.press_verb(who, scores, dice.choice(("follow", "follow", "chart")))
    if begun and begun.controls and dice.random() < 0.2:
        await monkey.press(who, begun, dice.choice(begun.controls))


async def look_back(monkey):
    """Once games are over, so that there is something to find."""
    for who in monkey.people[:3]:
        for name in ("history", "stats", "leaderboard"):
            shown = await monkey.say(who, monkey.world.channel, name)
            for _ in range(2):
                if shown and shown.controls:
                    shown = await monkey.press(who, shown, monkey.dice.choice(shown.controls))
