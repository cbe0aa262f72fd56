"""Several people who do one thing at a time, and look closely at what came of it."""

import json
import logging
import random
from collections import Counter, deque

from opponents import choose
from render import words_in
from rules import GAMES, Chance, Setup
from tests.monkey.insides import Insides

NAMES = ("Ann", "Bob", "@everyone *Cy*", "棋王🦓", "Ann", "مو" * 16)
ODD = ("", " ", "0", "-1", "99", "#1", "１", "²", "9" * 30, "@everyone", "<@1>", "`*_|", "🦓" * 40)
PRIVATE_VERBS = ("tp:choose", "tp:tick", "tp:confirm", "tp:follow-hint")
FAULTS = tuple(words_in(code)("notice-fault")[:15] for code in ("en", "de", "zh-TW"))


def a_record(dice):
    """A game between easy computers, cut off a little before its end."""
    game = GAMES[dice.choice(list(GAMES))]
    players, seed = dice.choice(game.players[:2]), dice.randrange(1000)
    state, chance, moves = game.start(Setup(players=players, seed=seed)), Chance("monkey"), []
    while seat := game.to_move(state):
        move = choose(game, game.view(state, seat), "easy", chance)
        moves.append(str(move))
        state, _ = game.play(state, move)
    fields = {"format": 1, "game": game.name, "players": players, "seed": seed}
    return json.dumps({**fields, "moves": moves[: -dice.randrange(1, 12)]}).encode()


class Monkey:
    def __init__(self, world, seed, caplog):
        self.insides = Insides(world)
        self.world, self.dice, self.caplog = world, random.Random(seed), caplog
        self.people = [world.person(name) for name in NAMES[:-1]]
        self.people.append(world.person(NAMES[-1], administrator=True))
        self.admin = self.people[-1]
        self.places = [world.channel, world.new_channel("two"), world.new_channel("three")]
        self.records = [a_record(self.dice) for _ in range(2)]
        self.shown, self.known = [], set()
        """Every message with controls, in each state that it ever had, and whose it was."""
        self.trail, self.counts = deque(maxlen=25), Counter()
        self._records_read = 0

    def channels(self):
        self.places = [c for c in self.places if self.world.simulation.has_channel(c.id)]
        return [*self.places, *(thread for c in self.places for thread in c.threads)]

    def channel(self, channel_id):
        return next((c for c in self.channels() if c.id == channel_id), None)

    async def someone_in(self, channel):
        table = await self.insides.table_in(channel)
        if table and table.people and self.dice.random() < 0.75:
            return self.world.people[self.dice.choice(table.people).user_id]
        return self.dice.choice(self.people)

    def note(self, *what):
        self.trail.append(" ".join(map(str, what))[:200])

    def remember(self, shown, owner=None):
        assert not any(fault in shown.text for fault in FAULTS), shown
        assert len(shown.text) <= 2000
        if not shown.private:
            assert not any(c.id.startswith(PRIVATE_VERBS) for c in shown.controls), shown
        key = shown.id, json.dumps(shown.raw.components)
        if shown.controls and key not in self.known:
            self.known.add(key)
            self.shown.append((shown, owner))

    def answered(self, who, result):
        self.counts["interactions"] += 1
        assert result.acknowledged, "an interaction went unanswered"
        assert not self.world.simulation.is_still_thinking(result)
        private = self.insides.private_answers(result)
        for shown in private:
            self.remember(shown, who)
        return private[-1] if private else None

    def look_around(self):
        for channel in self.channels():
            for post in self.insides.latest_posts(channel):
                self.remember(post)
        for record in self.caplog.records[self._records_read :]:
            assert record.levelno < logging.ERROR, self.caplog.handler.format(record)
        self._records_read = len(self.caplog.records)
        assert not self.insides.leaks

    def slash(self, who, channel, name, /, **options):
        self.note(self.people.index(who), f"in {channel.name}: /{name}", options)
        self.counts[f"/{name}"] += 1
        return self.insides.send_command(who, channel, name, options)

    def click(self, who, shown, control):
        self.note(self.people.index(who), "presses", control.id, control.value, control.label)
        self.counts[control.id.split(":")[1]] += 1
        values = [control.value] if control.value else None
        if control.several:
            ticks = (c.value for c in shown.controls if c.several and self.dice.random() < 0.6)
            values = list(ticks) or values
        return self.insides.send_click(who, shown, control.id, values)

    async def say(self, who, channel, name, /, **options):
        return self.answered(who, await self.slash(who, channel, name, **options))

    async def press(self, who, shown, control):
        result = await self.click(who, shown, control)
        if result.modal:
            text = self.dice.choice((*ODD, "x" * 900))
            self.answered(who, result)
            result = await self.insides.send_form(who, result, text)
        return self.answered(who, result)

    async def press_verb(self, who, shown, verb, key=""):
        for control in shown.controls if shown else ():
            if control.id.startswith(f"tp:{verb}:") and control.id.endswith(key):
                return await self.press(who, shown, control)
        return None
