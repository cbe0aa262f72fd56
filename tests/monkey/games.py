"""Starting games, taking turns, and playing them out."""

from rules import GAMES
from tests.cogs.kit import LOOKING


async def new_game(monkey):
    dice, busy = (
        monkey.dice,
        {t.channel_id for t in await monkey.insides.tables("lobby", "playing")},
    )
    channel = dice.choice([c for c in monkey.places if c.id not in busy] or monkey.places)
    host, *guests = dice.sample(monkey.people, dice.randint(2, 4))
    if dice.random() < 0.25:
        await monkey.say(host, channel, "game import", file=("g", dice.choice(monkey.records)))
    else:
        await monkey.say(host, channel, "game new", game=dice.choice([*GAMES, "artdecko"]))
    for table in await monkey.insides.tables("lobby"):
        host = monkey.world.people[table.host_id]
        if not (monkey.channel(table.channel_id) and monkey.insides.post_of(table)):
            continue
        for guest in guests:
            await monkey.press_verb(guest, monkey.insides.post_of(table), "join")
        if dice.random() < 0.5:
            await monkey.press_verb(host, monkey.insides.post_of(table), "terms", "rated")
        elif dice.random() < 0.4:
            await monkey.press_verb(host, monkey.insides.post_of(table), "computers")
        await monkey.press_verb(
            host, monkey.insides.post_of(table), dice.choice(["start"] * 6 + ["start-thread"])
        )


async def take_turn(monkey, table, clicks=200):
    """By the buttons of its post. Returns whether the turn ended."""
    who, panel = monkey.world.people[table.waiting_for], None
    for _ in range(clicks):
        shown = panel or monkey.insides.post_of(table)
        assert shown, f"table {table.id} has no post"
        controls = [c for c in shown.controls if not c.id.startswith(LOOKING)]
        assert controls, f"table {table.id} cannot be played from {shown}"
        hurry = [c for c in controls if ":confirm:" in c.id or ":draw" in c.id]
        controls = hurry if hurry and monkey.dice.random() < 0.7 else controls
        panel = await monkey.press(who, shown, monkey.dice.choice(controls))
        if panel and panel.line.startswith("📋") and not panel.controls:
            panel = None  # it only says why an order has called them
        now = await monkey.insides.table(table.id)
        if now.moment != table.moment or now.parked:
            return True
        table = now
    return False


async def play(monkey):
    tables = [t for t in await monkey.insides.tables("playing") if t.waiting_for and not t.parked]
    if not tables:
        return await new_game(monkey)
    table = monkey.dice.choice(tables)
    for _ in range(monkey.dice.randint(1, 3)):
        if table.waiting_for and not table.parked:
            await take_turn(monkey, table, monkey.dice.choice((1, 2, 30, 30)))
            table = await monkey.insides.table(table.id)
    return None


async def finish_every_game(monkey, whole):
    """Each gets going by what its players can do, and `whole` of them are played out."""
    monkey.insides.reset_server_settings()
    tables = await monkey.insides.tables("playing", "shelved")
    for number, table in enumerate(monkey.dice.sample(tables, len(tables))):
        who = monkey.world.people[table.people[0].user_id]
        if table.parked or table.status == "shelved":
            monkey.places.append(monkey.world.new_channel(f"rescue-{table.id}"))
            await monkey.say(who, monkey.places[-1], "game move", table=str(table.id))
        elif table.paused:
            await monkey.say(who, monkey.channel(table.channel_id), "game resume")
        for _ in range(1000 if number < whole else 2):
            if (table := await monkey.insides.table(table.id)).is_over:
                monkey.counts["played out"] += 1
                break
            assert table.waiting_for, table
            assert await take_turn(monkey, table), f"a turn of table {table.id} does not end"
        assert table.is_over or number >= whole
        monkey.look_around()
