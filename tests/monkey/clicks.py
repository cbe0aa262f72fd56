"""Clicks on any control that was ever shown, one by one or all at once."""

from tests.monkey.commands import a_command


async def a_click(monkey):
    dice = monkey.dice
    pool = [s for s in monkey.shown if monkey.channel(s[0].raw.channel_id)]
    if not pool:
        return None
    shown, owner = dice.choice(pool[-dice.choice((2, 5, 20, len(pool))) :])
    who = owner or await monkey.someone_in(monkey.channel(shown.raw.channel_id))
    return who, shown, dice.choice(shown.controls)


async def any_click(monkey):
    if click := await a_click(monkey):
        await monkey.press(*click)


async def rare_click(monkey):
    """The latest control of a kind that has seldom been pressed."""
    latest = {
        control.id.split(":")[1]: (shown, owner, control)
        for shown, owner in monkey.shown
        if monkey.world.simulation.has_channel(shown.raw.channel_id)
        for control in shown.controls
    }
    if rarest := sorted(latest, key=lambda verb: monkey.counts[verb])[:6]:
        shown, owner, control = latest[monkey.dice.choice(rarest)]
        if channel := monkey.channel(shown.raw.channel_id):
            await monkey.press(owner or await monkey.someone_in(channel), shown, control)


async def all_at_once(monkey):
    """Clicks and commands, mostly for one table, arrive before any is handled."""
    dice, channel, actions = monkey.dice, monkey.dice.choice(monkey.channels()), []
    here = [s for s in monkey.shown[-30:] if s[0].raw.channel_id == channel.id]
    for _ in range(dice.randint(2, 5)):
        if here and dice.random() < 0.65:
            shown, owner = dice.choice(here[-5:])
            who, control = owner or await monkey.someone_in(channel), dice.choice(shown.controls)
            actions += [(who, monkey.click, (shown, control), {})] * dice.choice((1, 1, 2))
        else:
            who, name, options = await a_command(monkey, channel)
            actions.append((who, monkey.slash, (channel, name), options))
    monkey.note("AT ONCE:", len(actions))
    monkey.counts["at once"] += 1
    doomed = None
    if dice.random() < 0.15 and (posts := monkey.world.posts(channel)):
        monkey.note("and the last post is deleted")
        doomed = posts[-1].raw
    async with monkey.world.simulation.all_at_once(then_delete=doomed):
        results = [(who, await act(who, *args, **more)) for who, act, args, more in actions]
    for who, result in results:
        monkey.answered(who, result)
