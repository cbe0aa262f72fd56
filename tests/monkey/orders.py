"""Orders of every sort, given, changed and cancelled, and then left to meet whatever comes."""

from tests.monkey.games import play

VERBS = {
    "give-order": 6,
    "begin-plan": 6,
    "plan": 6,
    "orders": 2,
    "order-rule": 1,
    "want": 1,
    "avoid": 1,
    "cancel-orders": 1,
}
"""How gladly a control of each kind is pressed."""


async def give_orders(monkey):
    dice, tables = monkey.dice, await monkey.insides.tables("playing")
    if not (tables := [t for t in tables if monkey.channel(t.channel_id) and not t.parked]):
        return
    table = dice.choice(tables)
    who = monkey.world.people[dice.choice(table.people).user_id]
    shown = await monkey.say(who, monkey.channel(table.channel_id), "orders")
    for _ in range(20):
        offered = [(c.id.split(":")[1], c) for c in shown.controls] if shown else []
        if not (verbs := [verb for verb in VERBS if verb in dict(offered)]):
            break
        if "cancel-orders" in verbs and dice.random() < 0.8:
            monkey.counts["orders left"] += 1
            break
        [verb] = dice.choices(verbs, [VERBS[verb] for verb in verbs])
        controls = [control for its_verb, control in offered if its_verb == verb]
        hurry = [c for c in controls if ":confirm" in c.id and dice.random() < 0.8]
        shown = await monkey.press(who, shown, dice.choice(hurry or controls))
    if dice.random() < 0.5:
        await play(monkey)
