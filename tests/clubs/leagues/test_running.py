"""A league runs itself, whatever its players and their threads do."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from clubs.leagues.plain import LEFT, Happening, LeagueTerms, Stage, Stall
from clubs.leagues.standings import with_standings
from rules import GAMES, Refusal
from tables import Venue
from tables.plain import Blanks, Cause, ClubMessage, Pace, Person, Status
from tests.tables.endgame import deal_the_last_turn
from tests.tables.kit import MO, NAMES, SAM, SERVER, refused

CHANNEL = 7
PEOPLE = [Person(9000 + number, f"Entrant {number}") for number in range(20)]


class Cup:
    def __init__(self, room):
        self.room = room

    @property
    def organising(self):
        return self.room.clubs.leagues.organising

    async def open(self, count=4, **terms):
        usual = {"game_name": "zooloretto", "table_size": 4, "rounds": 1, "pace": Pace.DAILY}
        terms = LeagueTerms(name="Cup", **usual | terms)
        self.id = (await self.organising.create(Venue(SERVER, CHANNEL, "en"), MO.id, terms, 1)).id
        for person in PEOPLE[:count]:
            await self.room.clubs.leagues.entries.sign_up(self.id, person)

    async def begin(self, count=4, **terms):
        """Returns the first game's people, by seat."""
        await self.open(count, **terms)
        await self.room.wait(hours=1, minutes=5)
        game = (await self.league()).games[0]
        self.room.table_id = game.table_id
        return [PEOPLE[index] for index in game.entrants]

    async def league(self):
        await self.room.wait()
        return await self.room.clubs.leagues.store.load(self.id)

    async def play_round(self):
        for game in (await self.league()).undecided:
            self.room.table_id = game.table_id
            await self.room.play_on()
        await self.room.wait(minutes=5)
        return await self.league()

    def told(self, what):
        sent = self.room.messages(ClubMessage)
        return [due for due in sent if due.subject.news and due.subject.news.what is what]


@pytest.fixture
def cup(room):
    return Cup(room)


@pytest.fixture
def short(monkeypatch):
    """Every game is for four, and has one turn to go."""
    deal_the_last_turn(monkeypatch, PEOPLE[:4])


@pytest.mark.usefixtures("short")
async def test_swiss_rounds_and_a_final_follow_each_other_across_restarts(room, cup):
    await cup.begin(20, rounds=2, has_final=True)
    for _ in range(2):
        assert len((await cup.league()).undecided) == 5
        await room.restart(hours=2)
        league = await cup.play_round()
    best = [one.entrant for one in with_standings(league).standings[:4]]
    assert list(league.final.entrants) == best
    league = await cup.play_round()
    winner = PEOPLE[best[league.final.places.index(1)]]
    assert [due.pings for due in cup.told(Happening.WON)] == [(winner.id,)]
    assert (league.stage, len(room.server.threads)) == (Stage.FINISHED, 11)
    assert await room.core.read.timers.next_time() is None


@pytest.mark.parametrize("game", GAMES)
async def test_on_the_last_day_the_computer_finishes_even_a_paused_game(room, cup, game):
    first, *_ = await cup.begin(game_name=game, round_days=1)
    await room.do(room.tables.halts.pause, first)
    await room.restart(hours=5)
    await room.wait(hours=23)
    assert (await room.table()).paused, "an outage is given back"
    await room.wait(hours=1)
    loaded, league = await room.load(), await cup.league()
    assert league.stage is Stage.FINISHED
    assert league.games[0].places == tuple(loaded.table.game.places(loaded.state))
    assert [due.pings for due in cup.told(Happening.STALLED)] == [(MO.id,)]
    assert len(cup.told(Happening.LAST_DAY)) == 1


async def test_a_game_that_is_put_away_is_finished_by_the_computer(room, cup):
    await cup.begin()
    await room.do(room.tables.halts.pause, MO)
    await room.wait(days=31)
    assert (await room.table()).status is Status.FINISHED
    assert (await cup.league()).stage is Stage.FINISHED


async def test_a_leaver_is_last_and_the_substitute_gets_credit(room, cup, monkeypatch):
    best, *_ = by_place = deal_the_last_turn(monkeypatch, [1, 2, 3, 4])
    people = await cup.begin()
    await room.do(room.tables.halts.pause, MO)
    await room.clubs.leagues.entries.leave(cup.id, people[best - 1].id)
    await room.wait()
    await room.do(room.tables.seats.claim, SAM, best)
    await room.do(room.tables.halts.resume, MO)
    league = await cup.play_round()
    assert [league.games[0].places[seat - 1] for seat in by_place] == [LEFT, 1, 2, 3]
    [stats] = await room.clubs.ratings.stats(SERVER, SAM.id)
    assert (stats.games, stats.wins, stats.rating) == (1, 1, None)


async def test_whoever_alone_stays_has_won_and_holds_nobody_up(room, cup):
    first, _ = await cup.begin(table_size=2)
    await room.do(room.tables.seats.resign, first, NAMES)
    assert (await cup.league()).games[0].places == (LEFT, 1)
    assert (await room.table()).status is Status.PLAYING


async def test_a_swiss_league_drops_whoever_times_out_or_leaves_the_server(room, cup):
    await cup.open(5, table_size=2, rounds=3, pace=Pace.LIVE)
    room.server.left.add(PEOPLE[4].id)
    await room.wait(hours=4)
    league = await cup.league()
    assert [game.places for game in league.games] == [(LEFT, LEFT)] * 2
    assert (len(league.entrants), league.active, league.stage) == (4, [], Stage.CANCELLED)


async def test_a_lost_thread_is_replaced_three_times_and_then_the_organiser_hears(room, cup):
    await cup.begin()
    for _ in range(4):
        assert not cup.told(Happening.STALLED)
        room.server.threads[(await room.table()).channel_id] = None
        await room.tables.halts.park(room.table_id, Cause.CHANNEL_GONE)
        await room.wait(minutes=1)
    await room.settle()
    assert (await cup.league()).games[0].channel_id == list(room.server.threads)[3]
    assert [due.subject.news.stall for due in cup.told(Happening.STALLED)] == [Stall.PARKED]
    assert len(room.server.threads) == 4


async def test_without_threads_the_organiser_hears_once_and_can_move_the_league(room, cup):
    room.server.refusal = Refusal("no-threads-here")
    await cup.begin(8)
    await room.wait(days=2)
    assert [due.subject.news.stall for due in cup.told(Happening.STALLED)] == [Stall.NO_THREAD]
    room.server.refusal = None
    await cup.organising.move(cup.id, MO.id, 8)
    await room.wait(minutes=1)
    assert [parent for parent, _ in room.server.threads.values()] == [8, 8]
    assert [due.channel_id for due in room.messages(ClubMessage) if not due.subject.news] == [
        CHANNEL,
        8,
    ]


@pytest.mark.parametrize("has_begun", [False, True])
async def test_a_damaged_arrangement_costs_a_game_only_if_it_has_not_begun(room, cup, has_begun):
    room.server.refusal = None if has_begun else Refusal("no-threads-here")
    await cup.begin()
    if has_begun:
        room.server.refusal = Refusal("no-threads-here")
        await room.tables.halts.park(room.table_id, Cause.CHANNEL_GONE)
    [game] = (await cup.league()).games
    async with room.core.database.writing() as transaction:
        await transaction.arrangements.save(game.arrangement, "{")
    room.server.refusal = None
    await room.wait(hours=2)
    league = await cup.league()
    if has_begun:
        assert (league.games[0].places, (await room.table()).parked) == (None, None)
    else:
        assert (league.games[0].places, league.stage) == ((1, 1, 1, 1), Stage.FINISHED)


async def test_a_game_that_finds_no_room_by_the_last_day_is_a_tie(room, cup):
    await room.tables.servers.change_settings(SERVER, lambda old: replace(old, table_limit=1))
    await room.open()
    await cup.begin(round_days=1)
    await room.wait(days=1)
    assert [due.subject.news.stall for due in cup.told(Happening.STALLED)] == [Stall.NO_ROOM]
    assert (await cup.league()).games[0].places == (1, 1, 1, 1)
    await room.wait(days=9)
    assert not room.server.threads


async def test_a_damaged_table_that_is_set_aside_is_a_tie(room, cup):
    await cup.begin()
    with closing(sqlite3.connect(room.path)) as connection, connection:
        connection.execute("UPDATE tables SET details = 'x'")
    await room.tables.endings.set_aside(room.table_id, SERVER, MO)
    await room.wait(days=1)
    assert (await cup.league()).games[0].places == (1, 1, 1, 1)


async def test_the_sign_up_closes_when_full_and_too_few_call_it_off(room, cup):
    await cup.open(4, most_entrants=4)
    with refused("league-closed"):
        await room.clubs.leagues.entries.sign_up(cup.id, SAM)
    assert (await cup.league()).stage is Stage.PLAYING
    await cup.open(3)
    with refused("league-too-few"):
        await cup.organising.start(cup.id)
    await room.wait(hours=1)
    assert [due.pings for due in cup.told(Happening.TOO_FEW)] == [(MO.id,)]


@pytest.mark.usefixtures("short")
async def test_an_organiser_has_no_power_over_their_own_game(room, cup):
    first, second, *_ = await cup.begin()
    with refused("league-own-game"):
        await cup.organising.withdraw(cup.id, first.id, second.id)
    with refused("league-no-result"):
        await cup.organising.correct(cup.id, MO.id, 1, [1, 2, 3, 4], "why")
    await cup.play_round()
    with refused("league-own-game"):
        await cup.organising.correct(cup.id, first.id, 1, [1, 2, 3, 4], "why")


async def test_an_organiser_who_plays_withdraws_no_rival_at_another_table(room, cup):
    await cup.begin(8)
    organiser, rival = (game.entrants[0] for game in (await cup.league()).games)
    by, whom = PEOPLE[organiser].id, PEOPLE[rival].id
    with refused("league-own-rival"):
        await cup.organising.withdraw(cup.id, by, whom)
    await room.clubs.leagues.entries.leave(cup.id, by)
    await cup.organising.withdraw(cup.id, by, whom)
    assert rival not in (await cup.league()).active


@pytest.mark.usefixtures("short")
async def test_an_organiser_whose_game_is_over_can_withdraw_themselves(room, cup):
    organiser, *_ = await cup.begin(8)
    await room.play_on()
    await cup.organising.withdraw(cup.id, organiser.id, organiser.id)
    league = await cup.league()
    assert league.index_of(organiser.id) not in league.active


async def test_an_organiser_who_has_signed_up_can_still_tidy_the_sign_up(cup):
    await cup.open()
    await cup.organising.withdraw(cup.id, PEOPLE[0].id, PEOPLE[1].id)
    assert (await cup.league()).index_of(PEOPLE[1].id) is None


@pytest.mark.usefixtures("short")
async def test_a_correction_that_changes_the_winner_announces_them(room, cup):
    people = await cup.begin()
    old = (await cup.play_round()).games[0].places
    for bad in ([], [1, 2, 3], [1, 2, 3, 5]):
        with refused("league-bad-places"):
            await cup.organising.correct(cup.id, MO.id, 1, bad, "why")
    await cup.organising.correct(cup.id, MO.id, 1, [5 - place for place in old], "why")
    await room.settle()
    winners = [(people[old.index(place)].id,) for place in (1, 4)]
    assert [due.pings for due in cup.told(Happening.WON)] == winners


@pytest.mark.usefixtures("short")
async def test_cancelling_opens_no_more_games_and_ends_none(room, cup):
    await cup.open(8)
    await room.wait(hours=1)
    await cup.organising.cancel(cup.id, MO.id)
    await room.wait(minutes=5)
    room.table_id = 1
    assert (await room.play_on()).status is Status.FINISHED
    assert len(room.server.threads) == 1
    assert [game.places for game in (await cup.league()).games] == [None, None]


async def test_a_league_renames_exports_and_forgets_a_person(room, cup):
    await cup.open(8)
    await room.wait(hours=1)  # one of the two games still waits for its thread
    gone = [PEOPLE[game.entrants[0]] for game in (await cup.league()).games]
    await room.clubs.names.note(SERVER, Person(gone[0].id, "Newname"))
    [own] = (await room.clubs.privacy.export(gone[0].id)).leagues
    assert (own.name, own.entry.name, own.tables) == ("Cup", "Newname", [1])
    for person in (*gone, MO):
        await room.clubs.privacy.forget(person.id, lambda _: Blanks("12345", NAMES, ""))
    await room.wait(minutes=5)
    league = await cup.league()
    assert (len(league.active), league.organiser_id, len(room.server.threads)) == (6, 0, 2)
    with closing(sqlite3.connect(room.path)) as connection:
        stored = "".join(connection.iterdump())
    traces = [
        "Newname",
        *(text for one in gone for text in (one.name, f":{one.id}", f"({one.id},")),
    ]
    assert [trace for trace in traces if trace in stored] == []


@pytest.mark.usefixtures("short")
@pytest.mark.parametrize("fate", ["UPDATE leagues SET details = 'x'", "DELETE FROM leagues"])
async def test_a_league_that_is_damaged_or_gone_holds_up_no_game_and_no_deletion(room, cup, fate):
    first, *_ = await cup.begin()
    with closing(sqlite3.connect(room.path)) as connection, connection:
        connection.executescript(f"PRAGMA foreign_keys = ON; {fate}")
    await room.wait(hours=24)
    assert (await room.play_on()).status is Status.FINISHED
    assert await room.clubs.leagues.store.of_server(SERVER, 9) == []
    assert (await room.clubs.privacy.export(first.id)).leagues == []
    await room.clubs.privacy.forget(first.id, lambda _: Blanks("12345", NAMES, ""))
    assert await room.core.read.leagues.get(cup.id) is None


async def test_a_league_goes_with_its_servers_data(room, cup):
    await cup.begin()
    await room.tables.memberships.reconcile([], lambda _: None)
    await room.wait(days=31)
    with refused("no-such-league"):
        await cup.league()
    assert await room.core.read.timers.next_time() is None


async def test_each_lost_channel_is_told_once_and_only_to_an_organiser_who_is_known(room, cup):
    await cup.begin()
    leagues = room.clubs.leagues
    for channel_id in (CHANNEL, CHANNEL, 8):
        await leagues.messages.note_cut_off(cup.id, channel_id)
    await room.settle()
    await cup.organising.move(cup.id, SAM.id, 8)
    await leagues.messages.note_cut_off(cup.id, 8)
    await room.settle()
    await cup.organising.move(cup.id, SAM.id, 9)
    await leagues.people.forget(SAM.id)
    await leagues.messages.note_cut_off(cup.id, 9)
    await room.settle()
    assert [due.recipient for due in cup.told(Happening.CUT_OFF)] == [MO.id, SAM.id]
    assert not await room.core.outbox.owners_waiting()


async def test_a_moderator_who_resigns_cannot_then_take_the_game_from_its_leader(room, cup):
    leaver = replace((await cup.begin())[0], moderator=True)
    await room.do(room.tables.seats.resign, leaver, NAMES)
    with refused("may-not-end"):
        await room.do(room.tables.endings.end, leaver)
    with refused("players-decide"):
        await room.do(room.tables.halts.pause, leaver)
    await room.do(room.tables.endings.end, MO)
    assert (await cup.league()).games[0].places == (LEFT, 1, 1, 1)
