"""Leagues, which chance alone would never fill, and all that can be done to one."""

from rules import GAMES
from tests.monkey.monkey import ODD


async def new_league(monkey):
    dice, channel = monkey.dice, monkey.dice.choice(monkey.places)
    await monkey.say(
        monkey.admin,
        channel,
        "league create",
        name=dice.choice(("Cup", "1", *ODD[1:])),
        game=dice.choice(list(GAMES)),
        table_size=dice.randint(2, 5),
        pace=dice.choice(("live", "daily", "none")),
        rounds=dice.randint(1, 2),
        sign_up_hours=dice.choice((1, 48)),
        final=dice.random() < 0.3,
        **dice.choice(({}, {"round_days": 2})),
    )
    for board in monkey.insides.latest_posts(channel)[-1:]:
        for who in dice.sample(monkey.people, dice.randint(4, 5)):
            await monkey.press_verb(who, board, "league-join")
    await monkey.say(monkey.admin, channel, "league start")


async def league_command(monkey):
    dice, channel = monkey.dice, monkey.dice.choice(monkey.channels())
    leagues = await monkey.admin.suggestions("league show", "league", "", channel)
    if not leagues or dice.random() < 0.1:
        return await new_league(monkey)

    def typed(*plausible):
        return dice.choice(plausible if dice.random() < 0.8 else ODD[1:])

    commands = {
        "withdraw": {"person": dice.choice(monkey.people).actor},
        "correct": {
            "game": typed("1", "2"),
            "places": typed("1 2", "2 1 x", "1 1 3 4"),
            "reason": typed("a slip"),
        },
    }
    name = dice.choice([*commands, *commands, "show", "show", "start", "move", "cancel", "export"])
    options = commands.get(name, {}) | dice.choice(({}, {"league": typed(*leagues)}))
    who = monkey.admin if dice.random() < 0.7 else dice.choice(monkey.people)
    shown = await monkey.say(who, channel, f"league {name}", **options)
    while shown and shown.controls and dice.random() < 0.7:
        shown = await monkey.press(who, shown, dice.choice(shown.controls))
    return None


async def check_leagues(monkey):
    """No game is opened twice, a table that is over has its result, and no league waits idly."""
    tables = await monkey.insides.tables("playing", "shelved", "finished", "ended")
    fixtures = [(t.fixture.league_id, t.fixture.number) for t in tables if t.fixture]
    assert len(set(fixtures)) == len(fixtures)
    over = {table.id for table in tables if table.is_over}
    for league in monkey.insides.leagues():
        monkey.counts[f"league {league.stage}"] += 1
        if league.stage == "playing":
            assert league.undecided, league
            assert all(game.table_id or game.arrangement for game in league.undecided), league
            assert not over & {game.table_id for game in league.undecided}, league
