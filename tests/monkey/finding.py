"""Looking for a game: in the list of tables, and by the queue."""


async def browse(monkey):
    dice, who = monkey.dice, monkey.dice.choice(monkey.people)
    if dice.random() < 0.4:
        place = dice.choice(monkey.places)
        await monkey.say(monkey.admin, place, "admin", directory=place, results=place)
    shown = await monkey.say(who, dice.choice(monkey.channels()), "tables")
    for _ in range(2):
        if shown and shown.controls:
            shown = await monkey.press(who, shown, dice.choice(shown.controls))


async def seek(monkey):
    """A few people want the same, and most of them confirm."""
    dice, channel = monkey.dice, monkey.dice.choice(monkey.channels())
    people = dice.sample(monkey.people, dice.choice((2, 2, 3)))
    for who in people:
        await monkey.say(who, channel, "queue", players=len(people))
    for who in people:
        panel = await monkey.say(who, channel, "queue")
        await monkey.press_verb(who, panel, "match", "yes" if dice.random() < 0.85 else "no")
