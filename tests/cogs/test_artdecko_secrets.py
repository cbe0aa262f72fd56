"""Two games that differ only in what is Ann's secret look the same to everyone else."""

import json
import logging
import random
import re
from hashlib import sha256
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from rules.artdecko import ARTDECKO
from tests.rules.artdecko.tables import hall, holding, table

TILES = ("most-nouveau", "most-impression", "style-sets", "largest-style", "most-paintings")


class Secrets(NamedTuple):
    hand: str
    deck: str
    fancy: int
    """Which of the cards on offer Ann haggles or drops: the first or the last."""


# Each holds the Pop Art painting and the two 2-golds that Ann will show.
ONE = Secrets(
    "pop gold2 gold2-tip nouveau nouveau", "nouveau gold1 nouveau gold1 gold1-rumour", fancy=0
)
OTHER = Secrets(
    "pop gold2 gold2-tip gold1 gold1-rumour", "impression surreal renaissance gold1 pop", fancy=-1
)


class Watched:
    """One game, and a record of all that anyone but Ann gets to see of it."""

    def __init__(self, world, people, name):
        self.world, self.channel = world, world.new_channel(name)
        self.ann, self.bob, self.spectator = people
        self.seen, self.anns = [], []

    async def begin(self, secrets, monkeypatch):
        state = holding(table(players=2, all_bonuses=True), 1, secrets.hand, secrets.deck)
        state = holding(state, 2, "gold2 gold2 gold1 pop surreal", "gold1 gold1-rumour nouveau")
        for one, tile in zip(state.position.halls, TILES, strict=True):
            state = hall(state, one.name, bonus=tile)
        # What Ann was not dealt lies at the bottom of the painting deck.
        rest = ONE if secrets is OTHER else OTHER
        bottom = [card for card in f"{rest.hand} {rest.deck}".split() if "gold" not in card]
        state = replace(state, paintings=(*state.paintings[: -len(bottom)], *bottom))
        monkeypatch.setattr(ARTDECKO, "start", lambda _: state)
        self.fancy = secrets.fancy
        await self.world.start("artdecko", [self.ann, self.bob], channel=self.channel)

    def note(self, shown):
        """Only the table's number and the address of its post tell the two games apart."""
        if shown:
            text = re.sub(r"/channels/[\d/]+", "", shown.text)
            controls = re.sub(r"(tp:[a-z-]+):\d+", r"\1", json.dumps(shown.raw.components))
            picture = shown.alt and sha256(shown.picture).hexdigest()
            self.seen.append((text, controls, shown.alt, picture, shown.pinged))
        return shown

    async def glance(self, panel=None):
        self.note(panel)
        self.note(self.world.post(self.channel))

    async def look_everywhere(self):
        for post in self.world.posts(self.channel):
            self.note(post)
        for person in (self.bob, self.spectator):
            for command in ("hand", "score", "log", "rules"):
                self.note(await person.slash(command, self.channel))
            self.note(await person.press(self.world.post(self.channel), "Play my turn"))
            self.note(await person.slash("move", self.channel, move="haggle impression"))
            self.seen.append(await person.suggestions("move", "move", channel=self.channel))
            boards = self.note(await person.slash("board", self.channel))
            for board in (c for c in boards.controls if c.value):
                self.note(await person.press(boards, board))
        self.anns.append((await self.ann.slash("hand", self.channel)).text)

    async def ann_exhibits(self, meanwhile):
        panel = await self.ann.press(self.world.post(self.channel), "Play my turn")
        panel = await self.ann.press(panel, "Pop Art for 4 · Hall 1")
        await meanwhile()
        await self.ann.slash("move", self.channel, move="pay gold2 gold2-tip")
        await meanwhile()

    async def ann_haggles_and_drops(self, meanwhile):
        panel = await self.ann.press(self.world.post(self.channel), "Play my turn")
        while haggles := [c for c in panel.controls if c.label.startswith("Discard")]:
            panel = await self.ann.press(panel, haggles[self.fancy])
            await self.glance()
        panel = await self.ann.tick(panel, [[c for c in panel.controls if c.several][self.fancy]])
        await meanwhile()
        await self.ann.press(panel, "End turn")


@pytest.fixture
def assert_alike(world, ann, bob, spectator, monkeypatch, caplog):
    async def compare(story):
        caplog.set_level(logging.INFO)
        caplog.set_level(logging.DEBUG, "turnpost")
        games = []
        for secrets in (ONE, OTHER):
            caplog.clear()
            game = Watched(world, (ann, bob, spectator), f"game-{len(games)}")
            await game.begin(secrets, monkeypatch)
            await story(game)
            game.seen.append([re.sub(r"Table \d+", "", line) for line in caplog.messages])
            games.append(game)
        one, other = games
        assert one.anns != other.anns
        for here, there in zip(one.seen, other.seen, strict=True):
            assert here == there

    return compare


async def test_no_word_or_control_gives_a_secret_away(world, assert_alike):
    async def story(game):
        dice = random.Random(1)
        await game.look_everywhere()
        await game.ann_exhibits(meanwhile=game.look_everywhere)
        for _ in range(2):
            await game.ann_haggles_and_drops(meanwhile=game.glance)
            await game.look_everywhere()
            await world.play_turn(dice, game.channel, between_clicks=game.glance)
        await game.look_everywhere()

    await assert_alike(story)


@pytest.mark.pictures
async def test_no_picture_gives_a_secret_away(assert_alike):
    async def story(game):
        await game.ann_exhibits(meanwhile=game.glance)
        await game.ann_haggles_and_drops(meanwhile=game.glance)
        await game.look_everywhere()

    await assert_alike(story)
