"""Votes, offers and free seats: asked, and answered after something else has happened."""

from tests.monkey.clicks import all_at_once
from tests.monkey.commands import command
from tests.monkey.games import play, take_turn
from tests.monkey.surroundings import discord_changes

QUESTIONS = ("end-vote", "undo-vote", "offer", "claim", "watch", "wait", "stand-in", "open-seat")


async def ask_a_question(monkey):
    """Something else may happen before it is answered."""
    dice, tables = monkey.dice, await monkey.insides.tables("playing")
    if not (tables := [t for t in tables if monkey.channel(t.channel_id) and not t.parked]):
        return
    table, verb = dice.choice(tables), dice.choice(QUESTIONS[:6] + QUESTIONS[:2])
    channel, who = monkey.channel(table.channel_id), dice.choice(table.people).user_id
    who = monkey.world.people[who]
    if verb == "undo-vote" and table.waiting_for:
        await take_turn(monkey, table)
        await monkey.say(monkey.world.people[table.waiting_for], channel, "undo")
    elif verb == "end-vote":
        await monkey.press_verb(who, await monkey.say(who, channel, "game end"), "end")
    elif verb == "offer":
        await monkey.say(who, channel, "game replace", person=dice.choice(monkey.people).actor)
    elif verb == "claim":
        await monkey.press_verb(who, await monkey.say(who, channel, "game resign"), "resign")
    elif verb == "watch":
        await monkey.say(monkey.admin, channel, "watch", channel=dice.choice(monkey.places))
    else:
        await monkey.world.wait(hours=dice.choice((25, 50)))
        verb = dice.choice(QUESTIONS[5:])
    monkey.look_around()
    if dice.random() < 0.5:
        await dice.choice((all_at_once, discord_changes, play, command))(monkey)
        monkey.look_around()
    await answer_a_question(monkey, verb)
    if verb == "watch":
        await monkey.say(who, dice.choice(monkey.channels()), "watch")


async def answer_a_question(monkey, verb=None):
    """Votes, offers, and what the others may do about a late mover."""
    verb = verb or monkey.dice.choice(QUESTIONS)
    for shown, _ in reversed(monkey.shown[-60:]):
        controls = [c for c in shown.controls if c.id.startswith(f"tp:{verb}:")]
        if controls and monkey.channel(shown.raw.channel_id):
            for who in monkey.dice.sample(monkey.people, len(monkey.people)):
                yes = monkey.dice.random() < 0.9
                await monkey.press(who, shown, controls[0 if yes else -1])
            return
