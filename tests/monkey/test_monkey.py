"""A seeded monkey: several people do anything at all, and every table must stay sound.

MONKEY_SEEDS (such as `0-20`), MONKEY_STEPS and MONKEY_WHOLE (games played out) make it try more.
A failure prints what was done last. On a starved machine computers move quickly, and runs differ.
"""

import json
import os

import pytest

from tests.monkey.checks import check_posts, swap_secrets
from tests.monkey.clicks import all_at_once, any_click, rare_click
from tests.monkey.commands import command, suggest
from tests.monkey.finding import browse, seek
from tests.monkey.games import finish_every_game, new_game, play
from tests.monkey.leagues import check_leagues, league_command
from tests.monkey.monkey import Monkey
from tests.monkey.orders import give_orders
from tests.monkey.questions import answer_a_question, ask_a_question
from tests.monkey.surroundings import discord_changes, time_passes
from tests.monkey.watching import follow, look_back

FIRST, _, LAST = os.environ.get("MONKEY_SEEDS", "0").partition("-")
STEPS = int(os.environ.get("MONKEY_STEPS", "150"))
WHOLE = int(os.environ.get("MONKEY_WHOLE", "1"))
WEIGHTS = {
    command: 26,
    any_click: 12,
    rare_click: 12,
    play: 8,
    give_orders: 8,
    ask_a_question: 10,
    answer_a_question: 4,
    all_at_once: 10,
    new_game: 6,
    league_command: 6,
    follow: 4,
    browse: 3,
    seek: 3,
    suggest: 3,
    time_passes: 4,
    discord_changes: 4,
    swap_secrets: 2,
}


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
@pytest.mark.tuned(review_searches=1, film_frames=2)
async def test_whatever_people_do_every_table_stays_sound(world, seed, caplog, monkeypatch):
    monkey = Monkey(world, seed, caplog)
    monkey.insides.watch_views(monkeypatch)
    try:
        await world.start("artdecko", monkey.people[:3])
        await swap_secrets(monkey, monkey.people[3])
        for _ in range(STEPS):
            [act] = monkey.dice.choices(list(WEIGHTS), list(WEIGHTS.values()))
            await act(monkey)
            monkey.look_around()
            await check_posts(monkey)
        await finish_every_game(monkey, WHOLE)
        await look_back(monkey)
        await check_leagues(monkey)
        await monkey.insides.check_database()
        assert monkey.insides.private_views, "the watch on private views saw none"
    finally:
        print("The last that was done:", *monkey.trail, sep="\n")
        print("In all:", json.dumps(monkey.counts))
