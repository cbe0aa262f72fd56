"""What must hold of every running table."""

from rules import Chance


async def check_posts(monkey):
    """Every running game waits for a person, whom its post calls and lets begin."""
    for table in await monkey.insides.tables("playing"):
        if table.is_running and not table.parked:
            assert table.waiting_for, f"table {table.id} waits for a computer"
            post = monkey.insides.post_of(table)
            assert post, f"table {table.id} has no post"
            assert f"<@{table.waiting_for}>" in post.text, (table.id, post)
            begins = f"tp:begin:{table.id}:{table.moment}:"
            assert any(c.id.startswith(begins) for c in post.controls), (table.id, post)


async def swap_secrets(monkey, who=None):
    """What one person is shown stays the same when all that is hidden from them changes."""
    for table in await monkey.insides.tables("playing"):
        channel = monkey.channel(table.channel_id)
        if not (table.game.has_secrets and channel) or table.parked:
            continue
        game, who = table.game, who or monkey.dice.choice(monkey.people)
        truth = monkey.insides.state_of(table)
        view = game.view(game.load_state(truth), table.seat_of(who.id))
        seen = []
        for state in (game.dump_state(game.sample(view, Chance(monkey.dice.random()))), truth):
            monkey.insides.set_state(table, state)
            names = ("hand", "board", "score", "log", "odds")
            answers = [await monkey.say(who, channel, name) for name in names]
            seen.append([(a.text, a.alt, a.labels) for a in answers])
            seen[-1].append(await who.suggestions("move", "move", "", channel))
        assert seen[0] == seen[1]
        monkey.counts["secrets swapped"] += 1
