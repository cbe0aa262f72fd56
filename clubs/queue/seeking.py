"""What a person does with a queue: entering, answering, leaving, and avoiding somebody."""

from clubs.plain import OwnQueueEntry
from clubs.queue.plain import PATIENCE, Match, MatchStage, Place, QueueView, Seeker, Wishes
from clubs.queue.store import QueueChange, QueueStore
from rules import GAMES, Chance, Refusal, find_game
from tables import Core
from tables.life.arrangements import Arrangements
from tables.life.deals import default_options
from tables.plain import Person, Player, Table

_MOST_SEEKERS = 100
_MOST_AVOIDED = 40
"""As many as one message can list beside the rest."""


class Seeking:
    def __init__(self, core: Core, store: QueueStore, arrangements: Arrangements) -> None:
        self._core = core
        self._store = store
        self._arrangements = arrangements

    async def view(self, guild_id: int, user_id: int) -> QueueView:
        """The others are nameless, and are counted whoever avoids whom."""
        queue = await self._store.load(guild_id)
        own = queue.seeker(user_id)
        others = [seeker.wishes for seeker in queue.unmatched if seeker is not own]
        avoided = await self._core.read.avoidances.of_person(user_id)
        match = queue.match(own.match) if own else None
        return QueueView(own, match, others, avoided, queue.expired(user_id))

    async def enter(self, guild_id: int, person: Person, wishes: Wishes, place: Place) -> None:
        """Entering again changes the wishes and renews the entry. A new pace is a new wait."""
        for name in wishes.games:
            find_game(name)
        if wishes.pace not in PATIENCE or not wishes.tables:
            raise Refusal("queue-no-such-table")
        async with self._store.changing(guild_id) as change:
            queue, now, most = change.queue, change.now, self._core.tuning.most_tables_a_person
            old = queue.seeker(person.id)
            if old and old.match:
                raise Refusal("queue-answer-first")
            if not old and len(queue.seekers) >= _MOST_SEEKERS:
                raise Refusal("queue-full", most=_MOST_SEEKERS)
            if await change.transaction.tables.count_open_of_person(person.id) >= most:
                raise Refusal("person-at-most", limit=most)
            change.remove(person.id)
            seeker = Seeker(
                user_id=person.id,
                name=person.name,
                wishes=wishes,
                place=place,
                since=old.since if old and old.wishes.pace is wishes.pace else now,
                until=now + PATIENCE[wishes.pace].entry,
            )
            queue.seekers.append(seeker)
            change.wakes = True

    async def leave(self, guild_id: int, user_id: int) -> None:
        if (await self._store.load(guild_id)).seeker(user_id):
            async with self._store.changing(guild_id) as change:
                change.remove(user_id)

    async def answer(self, guild_id: int, person: Person, number: int, *, yes: bool) -> Match:
        """A no also leaves the queue. The last yes starts the game."""
        async with self._store.changing(guild_id) as change:
            match, seeker = change.queue.match(number), change.queue.seeker(person.id)
            if match is None or match.stage is not MatchStage.ASKING:
                raise Refusal("match-is-settled")
            if seeker is None or seeker.match != number:
                raise Refusal("match-not-yours")
            if yes:
                seeker.confirmed, seeker.name = True, person.name
                if all(one.confirmed for one in change.queue.asked_about(match)):
                    await self._start(change, guild_id, match)
            else:
                change.remove(person.id)
        return match

    async def avoid(self, user_id: int, other_id: int, *, on: bool) -> None:
        """On every server. A match that asks both is off, and neither loses their place."""
        if other_id == user_id:
            raise Refusal("queue-avoid-yourself")
        async with self._core.database.writing() as transaction:
            avoided = await transaction.avoidances.of_person(user_id)
            if on and other_id not in avoided and len(avoided) >= _MOST_AVOIDED:
                raise Refusal("queue-avoids-most", most=_MOST_AVOIDED)
            edit = transaction.avoidances.add if on else transaction.avoidances.remove
            await edit(user_id, other_id)
            for guild_id in await transaction.queues.mentioning(user_id):
                async with self._store.within(transaction, guild_id) as change:
                    own, other = change.queue.seeker(user_id), change.queue.seeker(other_id)
                    shared = own and other and own.match == other.match and own.match
                    if on and shared and (match := change.queue.match(shared)):
                        change.settle(match, MatchStage.OFF)
                    change.wakes = True

    async def export(self, user_id: int) -> list[OwnQueueEntry]:
        found = []
        for guild_id in await self._core.read.queues.mentioning(user_id):
            queue = await self._store.load(guild_id)
            if own := queue.seeker(user_id) or queue.expired(user_id):
                wishes, where = own.wishes, (str(guild_id), str(own.place.ask_in))
                found.append(
                    OwnQueueEntry(*where, own.name, wishes.games, wishes.counts, wishes.pace)
                )
        return found

    async def forget(self, user_id: int) -> None:
        async with self._core.database.writing() as transaction:
            await transaction.avoidances.forget(user_id)
            for guild_id in await transaction.queues.mentioning(user_id):
                async with self._store.within(transaction, guild_id) as change:
                    change.remove(user_id)

    async def _start(self, change: QueueChange, guild_id: int, match: Match) -> None:
        """Rated, so that no stranger can call it off alone, and the next match is a closer one."""
        queue, asked = change.queue, change.queue.asked_about(match)
        seated = Chance(self._core.tuning.new_seed(), "seats").shuffled(asked)
        table = Table(
            guild_id=guild_id,
            channel_id=match.place.play_in,
            host_id=seated[0].user_id,
            game_name=match.game_name,
            players=tuple(Player(one.name, one.user_id) for one in seated),
            options=default_options(GAMES[match.game_name]),
            language=match.place.language,
            pace=match.pace,
            hints=False,
            rated=True,
        )
        match.arrangement = await self._arrangements.add(change.transaction, table)
        queue.seekers = [seeker for seeker in queue.seekers if seeker not in asked]
        change.settle(match, MatchStage.STARTING)
