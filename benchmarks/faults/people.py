"""What people do at a table, and in a server's hall. They know who sits where."""

import itertools
import random

from benchmarks.faults.launch import SHORT_GAME
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.servers import Member, Servers
from benchmarks.faults.visits import Diary, Visit
from benchmarks.loopback.channels import Channel, Message
from benchmarks.loopback.payloads import OWNER_ID
from rules import GAMES
from tables.plain import Status, Table

_FIRST_NEWCOMER = 5 * 10**15
_HALL_SHARE = 0.12
_YES_SHARE = 0.85
_SECONDS_TO_A_QUESTION = 0.5
_PLAN_STEPS = 14
_MOST_TURNS = 8
"""Of one visit."""
_RESTLESS = 3
"""At every third table people leave, or call the game off. The others are played out."""
_NEW_GAMES = (*GAMES, *[SHORT_GAME] * 8)
_MOST_THREADS = 6
"""With an open table. No league or match is begun beyond these, so that all are seen to end."""
_ENTRANTS = (4, 5, 6)


class People:
    def __init__(self, discord: Servers, ledger: Ledger, dice: random.Random, diary: Diary) -> None:
        self.rooms: list[Channel] = []
        """The channels that they visit for their tables."""
        self._discord = discord
        self._ledger = ledger
        self._dice = dice
        self._diary = diary
        self._newcomers = itertools.count(_FIRST_NEWCOMER)
        self._names = itertools.count(1)
        self._acts = {
            self._take_turns: (40, 20),
            self._turn_and_undo: (10, 5),
            self._give_order: (15, 10),
            self._plan_turn: (12, 5),
            self._offer_seat: (0, 6),
            self._ask_to_watch: (2, 3),
            self._ask_to_end: (0, 6),
            self._resign: (0, 8),
            self._be_forgotten: (0, 4),
        }
        """Their weights at a steady table, and at a restless one."""

    def visit(self, channel: Channel) -> Visit:
        return Visit(self._discord, channel, self._dice, self._diary)

    async def do_something(self) -> None:
        await self._discord.is_up.wait()
        if self._dice.random() < _HALL_SHARE:
            await self._in_hall()
            return
        visit = self.visit(channel := self._dice.choice(self.rooms))
        table, in_thread = self._ledger.table_in(channel.id), self._is_thread(channel)
        if table is None:
            return
        if table.parked:  # a game under way waits for somebody to ask
            await visit.type(OWNER_ID, "board")
        elif table.is_over and in_thread:
            self.rooms.remove(channel)
        elif table.is_over:
            await self._play_again(visit, table)
        elif table.status is Status.LOBBY:
            await self._start(visit, table)
        elif not (await self._answer(visit, table) or await self._mind_seats(visit, table)):
            holds_others_up = in_thread and table.game_name != SHORT_GAME
            is_restless = holds_others_up or table.id % _RESTLESS == 0
            [act] = self._dice.choices([*self._acts], [w[is_restless] for w in self._acts.values()])
            await act(visit, table, self._dice.choice(table.user_ids))

    # At a table

    async def _take_turns(self, visit: Visit, _table: Table, _user: int) -> None:
        for _ in range(self._dice.randint(1, _MOST_TURNS)):
            if not await visit.take_turn():
                return

    async def _turn_and_undo(self, visit: Visit, table: Table, _user: int) -> None:
        if mover := table.waiting_for:
            visit.draws = False
            await visit.take_turn()
            await visit.type(mover, "undo", table.id)
            await visit.channel.until(lambda: _has_question(visit.channel), _SECONDS_TO_A_QUESTION)
            await self._answer(visit, self._ledger.table_in(visit.channel.id))

    async def _give_order(self, visit: Visit, table: Table, user: int) -> None:
        await visit.choose(user, await visit.type(user, "orders", table.id), "give-order")

    async def _plan_turn(self, visit: Visit, table: Table, user: int) -> None:
        user = self._dice.choice([u for u in table.user_ids if u != table.waiting_for] or [user])
        panel = await visit.choose(user, await visit.type(user, "orders", table.id), "begin-plan")
        for _ in range(_PLAN_STEPS):
            keys = [c.key for c in panel.controls if c.verb == "plan"] if panel else []
            onward = [key for key in keys if key.startswith("confirm")] or [
                key for key in keys if key.startswith(("choose", "tick"))
            ]
            if not onward:
                return
            panel = await visit.choose(user, panel, "plan", self._dice.choice(onward))

    async def _offer_seat(self, visit: Visit, table: Table, user: int) -> None:
        await visit.type(user, "game replace", table.id, person=Member(next(self._newcomers)))

    async def _ask_to_watch(self, visit: Visit, table: Table, _user: int) -> None:
        gallery, every_turn = self._discord.galleries[table.guild_id], self._dice.random() < 0.5
        await visit.type(OWNER_ID, "watch", table.id, channel=gallery, every_turn=every_turn)

    async def _ask_to_end(self, visit: Visit, table: Table, user: int) -> None:
        await visit.choose(user, await visit.type(user, "game end", table.id), "end")

    async def _resign(self, visit: Visit, table: Table, user: int) -> None:
        await visit.choose(user, await visit.type(user, "game resign", table.id), "resign")

    async def _be_forgotten(self, visit: Visit, _table: Table, user: int) -> None:
        if user in self._diary.leaving:
            return
        sure = await visit.choose(user, await visit.type(user, "privacy"), "privacy", "ask")
        self._diary.leaving |= {user} if sure else set()
        while sure and user not in self._diary.forgotten:
            told = await visit.choose(user, sure, "privacy", "delete")
            if told and told.text.startswith("Your data is deleted."):
                self._diary.forgotten.add(user)
            elif not sure.controls:
                sure = await visit.choose(user, await visit.type(user, "privacy"), "privacy", "ask")
        self._diary.leaving -= {user} - self._diary.forgotten

    async def _answer(self, visit: Visit, table: Table) -> bool:
        """Whether there was a question that they did not leave for later."""
        asked = [
            (message, who)
            for message in visit.channel.messages.values()
            if message.is_question and (who := _asked_by(message, table))
        ]
        if not asked or self._dice.random() < 0.3:
            return False
        message, people = self._dice.choice(asked)
        for user in people:
            await self._say_yes_or_no(visit, user, message)
        return True

    async def _say_yes_or_no(self, visit: Visit, user: int, question: Message) -> None:
        answer = "yes" if self._dice.random() < _YES_SHARE else "no"
        for control in question.controls:
            if control.key.endswith(answer):
                await visit.press(user, question, control)

    async def _mind_seats(self, visit: Visit, table: Table) -> bool:
        """Whether they have claimed an open seat, or dealt with a late mover."""
        post = visit.channel.post
        verbs = {c.verb for c in post.controls} if post else set()
        late = sorted(verbs & {"wait", "stand-in", "open-seat"})
        if late and table.kept_waiting and self._dice.random() < 0.5:
            await visit.choose(table.kept_waiting[0], post, self._dice.choice(late))
        elif "claim" in verbs and self._dice.random() < 0.5:
            await visit.choose(next(self._newcomers), post, "claim")
        else:
            return False
        return True

    async def _play_again(self, visit: Visit, table: Table) -> None:
        post = visit.channel.post
        if len(table.user_ids) > 1 and post and any(c.verb == "rematch" for c in post.controls):
            await visit.choose(self._dice.choice(table.user_ids), post, "rematch")
        else:
            await visit.type(next(self._newcomers), "game new", game=self._dice.choice(_NEW_GAMES))

    async def _start(self, visit: Visit, table: Table) -> None:
        missing = [next(self._newcomers) for _ in range(len(table.players), 2)]
        for user in (*missing, *table.yet_to_accept_terms, *(p.user_id for p in table.yet_to_join)):
            await visit.choose(user, visit.channel.post, "join")
        await visit.choose(table.host_id, visit.channel.post, "start")

    # In a hall

    async def _in_hall(self) -> None:
        halls = list(self._discord.halls.values())
        waiting = [
            (hall, message)
            for hall in halls
            for message in hall.messages.values()
            if any(control.verb in ("league-join", "match") for control in message.controls)
        ]
        if waiting and self._dice.random() < 0.8:
            hall, message = self._dice.choice(waiting)
            await (self._answer_match if message.is_question else self._sign_up)(hall, message)
        elif sum(map(self._is_thread, self.rooms)) < _MOST_THREADS:
            has_league = self._ledger.sql("SELECT 1 FROM leagues WHERE NOT is_over")
            await (self._queue_up if has_league else self._found_league)(self._dice.choice(halls))

    async def _found_league(self, hall: Channel) -> None:
        await self.visit(hall).type(
            OWNER_ID,
            "league create",
            tries=1,
            name=f"Cup {next(self._names)}",
            game=self._dice.choice(_NEW_GAMES),
            table_size=2,
            pace=self._dice.choice(("live", "daily")),
            rounds=2,
            final=True,
            most_entrants=self._dice.choice(_ENTRANTS),
        )

    async def _sign_up(self, hall: Channel, board: Message) -> None:
        for _ in range(_ENTRANTS[-1]):
            await self.visit(hall).choose(next(self._newcomers), board, "league-join")

    async def _queue_up(self, hall: Channel) -> None:
        """Each enters once, and so is owed one game at most."""
        game = self._dice.choice(_NEW_GAMES)
        for _ in range(2):
            await self.visit(hall).type(
                next(self._newcomers), "queue", tries=1, game=game, players=2, pace="daily"
            )

    async def _answer_match(self, hall: Channel, question: Message) -> None:
        for user in question.mentioned:
            await self._say_yes_or_no(self.visit(hall), user, question)

    def _is_thread(self, channel: Channel) -> bool:
        return channel.id in self._discord.gateway.threads


def _has_question(channel: Channel) -> bool:
    return any(message.is_question for message in channel.sent[-1:])


def _asked_by(question: Message, table: Table) -> list[int]:
    control = question.controls[0]
    is_on = any(motion.number == control.count for motion in table.motions)
    offers = {player.offered_to for player in table.players}
    if control.table != table.id or ("vote" in control.verb and not is_on):
        return []
    if control.verb == "watch":
        return [table.host_id]
    return [user for user in question.mentioned if control.verb != "offer" or user in offers]
