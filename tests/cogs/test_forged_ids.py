"""No id, however it is forged, acts for another seat, table or server, or shows a secret.

Ann is the host and the mover. Everyone else sends every verb at her table: in the ids of her own
controls, and with made-up moments and keys, as a button, a list and a form.
"""

import random
from collections import defaultdict
from typing import NamedTuple

import pytest

from inputs.ids import ACTIONS
from rules import GAMES
from tests.cogs.kit import Person, Shown
from tests.fuzzing import EFFORT, ODD_WORDS

TABLE = 1
NOTES = "my-secret-plan"
SEED = "seed 0"
NONSENSE = [
    *(word[:60] for word in ODD_WORDS),
    *("0", "99", "=", "0=yes", "-1=yes", f"{2**63}=yes", "1=", "=1", "x=y=z", str(2**63 - 1)),
]

# What these may change is the person's own: their seat, their vote, their orders, their data.
ANYONE_MAY = {"join", "join-listed"}
A_PLAYER_MAY = {"leave", "resign", "end", "end-vote", "resume", "unwatch"}
A_PLAYER_MAY |= {"give-order", "cancel-orders", "order-rule", "want", "avoid", "begin-plan", "plan"}
A_PLAYER_MAY |= {"call", "here"}
A_PLAYER_MAY_ANYWHERE = {"privacy"}
A_PLAYER_MAY_ABROAD = ACTIONS.keys() - {"start", "start-thread", "rematch"}


class Forger(NamedTuple):
    person: Person
    post: Shown
    """The message that they pretend to click."""
    may: set = frozenset()
    never_sees: tuple = (SEED, NOTES)


class Siege:
    """Ann's table, and those who try their luck with it."""

    def __init__(self, world, monkeypatch):
        self.world, self.monkeypatch = world, monkeypatch
        self.ann, self.bob, self.cleo = map(world.person, ("Annika", "Bob", "Cleo"))
        self.lounge = world.new_channel("lounge")
        self.dice = random.Random(0)
        self.real = defaultdict(set)
        self.hidden = []
        self.viewers = set()

    def copy_ids(self, *messages):
        for control in (control for shown in messages for control in shown.controls):
            _, verb, _, moment, key = control.id.split(":", 4)
            self.real[verb].add((int(moment), control.value or key))

    async def begin(self, game):
        await self.world.start(game, [self.ann, self.bob, self.cleo])
        self.copy_ids(await self.ann.slash("notes", add=NOTES))

    async def forgers(self, *, players=True, over=False, mirrored=False):
        world, here = self.world, self.world.post()
        secrets = () if over else (SEED, *self.hidden)
        abroad = world.env.create_guild("Abroad")
        cafe, den = abroad.create_text_channel("cafe"), world.new_channel("den")
        neighbour, alien = world.person("Ned"), world.person("Al", moderator=True, guild=abroad)
        await world.start("zooloretto", [neighbour], computers=1, channel=den)
        await alien.slash("game new", cafe)
        await neighbour.slash("game new", self.lounge)
        await neighbour.press(world.post(self.lounge), "Leave")
        ann_abroad = Person(world, abroad.add_member(self.ann.actor.user), "Annika")
        oz = world.person("Oz")
        for outsider in (neighbour, oz):
            await world.simulation.hide_channel(world.channel.id, outsider.id)

        inside, outside = (NOTES, *secrets), (NOTES, SEED, "Annika", *secrets)
        bobs = ANYONE_MAY | A_PLAYER_MAY | A_PLAYER_MAY_ANYWHERE
        found = {
            "from another server": Forger(alien, world.post(cafe), never_sees=outside),
            "from another table": Forger(neighbour, world.post(den), never_sees=outside),
            "from another channel": Forger(
                oz,
                world.post(self.lounge),
                never_sees=inside if mirrored else outside,
            ),
            "spectator": Forger(world.person("Sam"), here, ANYONE_MAY, inside),
            "the mover, from another server": Forger(
                ann_abroad,
                world.post(cafe),
                A_PLAYER_MAY_ABROAD,
                () if over else (SEED,),
            ),
        }
        return found | ({"player": Forger(self.bob, here, bobs, inside)} if players else {})

    def rows(self, but_for=0):
        """All that is stored about the table, but for one person's notes and following."""
        names = self.world.sql(
            "SELECT m.name FROM sqlite_master m, pragma_table_info(m.name) c"
            " WHERE m.type = 'table' AND c.name = 'table_id'"
        )
        found = {"tables": self.world.sql("SELECT * FROM tables WHERE id = ?", TABLE)}
        for name in ("outbox", "timers"):
            found[name] = self.world.sql(f"SELECT * FROM {name} WHERE owner_id = ?", TABLE)
        for (name,) in names:
            others = f"AND user_id != {but_for}" if name in ("notes", "followers") else ""
            found[name] = self.world.sql(f"SELECT * FROM {name} WHERE table_id = ? {others}", TABLE)
        return found

    def anns(self):
        """What no other player may touch, even by leaving."""
        sql = self.world.sql
        return (
            sql("SELECT setup, state, draft, channel_id FROM tables WHERE id = ?", TABLE),
            sql("SELECT json_extract(orders, '$.1') FROM tables WHERE id = ?", TABLE),
            sql("SELECT * FROM moves WHERE table_id = ?", TABLE),
            sql("SELECT * FROM seats WHERE user_id = ?", self.ann.id),
            sql("SELECT * FROM notes WHERE user_id = ?", self.ann.id),
        )

    def moments(self):
        [moments] = self.world.sql(
            "SELECT json_extract(details, '$.moment'), json_extract(details, '$.step'),"
            " json_extract(details, '$.motions_raised') FROM tables WHERE id = ?",
            TABLE,
        )
        return moments

    def presses(self, verb, forger, moments):
        """Some that were really offered, if any were, and some that are made up."""
        real, pick = sorted(self.real[verb]), self.dice.choice
        plausible = sorted({key for pairs in self.real.values() for _, key in pairs} | {"1", "2"})
        at_the_table = forger.post.raw.channel_id == self.world.channel.id
        pairs = self.dice.sample(real, min(len(real), 2 * EFFORT))
        for _ in range(EFFORT):
            likely = pick(moments), pick(plausible)
            wild = pick((*moments, 10**15 - 1)), pick(NONSENSE)
            pairs += [likely, wild] if at_the_table else [pick((likely, wild))]
        return [(f"tp:{verb}:{TABLE}:{moment}:", key) for moment, key in pairs]

    async def send(self, forger, press):
        """The kit sees to it that there is an answer, and `world` that no error is logged."""
        person, post, sent = forger.person, forger.post, len(self.world.requests)
        keyless, key = press
        self.viewers.clear()
        match self.dice.choice(("button", "button", "list", "form")):
            case "button":
                answer = await person.send(post, keyless + key)
            case "list":
                copies = self.dice.choice((1, 1, 1, 0, 2))
                answer = await person.send(post, keyless, [key] * copies)
            case "form":
                answer = await person.submit(post, keyless, key)
        shown = repr(self.world.requests[sent:])
        if answer and answer.raw.attachments:
            shown += answer.picture.decode(errors="replace")
        assert [secret for secret in forger.never_sees if secret in shown] == [], press
        assert not (self.hidden and NOTES in forger.never_sees and 1 in self.viewers), press

    def watch_views(self, game):
        """Pictures are made from views, so none shows Ann's hand unless her view is taken."""
        view = game.view

        def noted(state, seat):
            self.viewers.add(seat)
            return view(state, seat)

        self.monkeypatch.setattr(game, "view", noted)

    async def holds(self, **who):
        self.copy_ids(*self.world.posts())
        forgers = await self.forgers(**who)
        for role, forger in forgers.items():
            rows, posts = self.rows(forger.person.id), [*self.world.posts(), forger.post.now()]
            moments = self.moments()
            for verb in (verb for verb in ACTIONS if verb not in forger.may):
                for press in self.presses(verb, forger, moments):
                    await self.send(forger, press)
            assert self.rows(forger.person.id) == rows, role
            assert [repr(post.now()) for post in posts] == [repr(post) for post in posts], role

        anns = self.anns()
        for role, forger in forgers.items():
            for verb in sorted(forger.may) if forger.person.id != self.ann.id else ():
                for press in self.presses(verb, forger, self.moments()):
                    await self.send(forger, press)
                assert self.anns() == anns, (role, verb)


@pytest.fixture
def siege(world, monkeypatch):
    return Siege(world, monkeypatch)


async def test_a_lobby(world, siege):
    await siege.ann.slash("game new", game="combined")
    await siege.bob.press(world.post(), "Join")
    await siege.ann.press(world.post(), "Add computer")
    await siege.holds()


async def test_a_turn_half_made_with_hidden_cards_and_open_questions(world, siege):
    ann, cleo, mo = siege.ann, siege.cleo, world.person("Mo", moderator=True)
    await siege.begin("artdecko")
    siege.watch_views(GAMES["artdecko"])
    hand = await ann.slash("hand")
    panel = await ann.press(world.post(), "Play my turn")
    siege.copy_ids(panel, await ann.slash("hint"))
    purchase = next(iter(await ann.suggestions("move", "move", "acquire")))
    draft = await ann.slash("move", move=purchase)
    siege.copy_ids(draft)
    siege.hidden = [hand.text.split("\n")[1], draft.line]
    assert 1 in siege.viewers
    assert all(secret in repr(world.requests) for secret in (NOTES, *siege.hidden))

    await mo.slash("watch", channel=siege.lounge)
    await cleo.slash("game replace", person=world.person("Tia").actor)
    await cleo.press(await cleo.slash("game end"), "Ask")
    await siege.holds()


async def test_a_mover_who_is_late_and_an_undo_asked_for(world, siege):
    await siege.begin("zooloretto")
    for _ in range(2):
        await world.draw_and_load()
    await siege.cleo.press(await siege.cleo.press(world.post(), "Take truck"), "Confirm")
    await siege.cleo.slash("undo")
    await world.wait(hours=25)
    assert "Computer plays this turn" in world.live_post().labels
    await siege.holds(players=False)


async def test_a_paused_game_with_a_mirror(world, siege):
    await siege.begin("aquaretto")
    await world.person("Mo", moderator=True).slash("watch", channel=siege.lounge)
    await siege.ann.press(world.post(), "Allow it")
    siege.copy_ids(await siege.ann.slash("watch"))
    await siege.ann.slash("game pause")
    await siege.holds(mirrored=True)


async def test_a_game_that_is_over(world, siege):
    await siege.begin("zooloretto")
    await siege.ann.press(await siege.ann.slash("game end"), "End the game")
    await siege.holds(over=True)


async def test_an_allowed_click_cannot_overwrite_another_tables_post(world, zoo, ann, bob):
    den = world.new_channel("den")
    await world.start("zooloretto", [world.person("Ned")], computers=1, channel=den)
    await ann.slash("game pause")
    post = world.post(den)
    assert "resumed" in (await bob.send(post, "tp:resume:1:0:")).text
    assert repr(post.now()) == repr(post)


async def test_half_a_character_in_a_form_is_replaced(world, zoo, ann):
    assert "plan?" in (await ann.submit(world.post(), "tp:save-notes:1:0:", "plan\ud800")).text
