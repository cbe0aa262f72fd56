import msgspec
import pytest

from rules.orders import AVOIDED, WANTED
from rules.trucks.moves import Swap
from tables.plain import Blanks, Deputy, TablePost
from tables.play.ordered_turn import OrderedTurn
from tests.tables.kit import ANN, BOB, CLEO, NAMES, SAM, refused

TRUCK_GAMES = ["zooloretto", "aquaretto", "combined"]


async def give(room, person, deputy=Deputy.RULE, **rule):
    """Unless it is asked for, no call for a poor truck comes before the one under test."""
    orders, rule = room.tables.orders, {"calls_for_poor_load": False, **rule}
    await room.do(orders.adjust, person, lambda old: msgspec.structs.replace(old, **rule))
    return await room.do(orders.give, person, deputy)


async def log(room):
    return await room.core.read.moves.all(room.table_id)


@pytest.mark.parametrize("game", TRUCK_GAMES)
async def test_orders_that_never_call_finish_a_game_under_one_post(room, game):
    await room.start(game, [ANN, BOB, CLEO], rated=True)
    room.sent.clear()
    for person in (CLEO, BOB, ANN):
        table = await give(room, person, calls_for_last_round=False, calls_for_coins=False)
    assert table.is_over
    assert all(move.by_order for move in await log(room))
    assert len(room.messages(TablePost)) == 1
    assert (await room.load()).orders == {}


async def test_an_order_shows_nowhere_and_its_turns_ping_nobody(room):
    before = await room.start(people=[ANN, BOB, CLEO])
    room.sent.clear()
    room.delivering = False
    assert await give(room, BOB) == before
    assert not (await room.load()).post_is_due
    room.delivering = True
    await room.play("draw zoo", "load 1")
    assert room.pings == [(0, CLEO.id, "ping")]
    [post] = room.messages(TablePost)
    assert [turn.by_order for turn in post.about.snapshot.turns] == [False, True]
    with refused("not-seated"):
        await room.sheet(SAM)
    assert (await room.sheet(CLEO)).deputy is None


async def test_an_order_given_in_ones_own_turn_pings_whoever_moved_before(room):
    await room.start()
    await room.play("draw zoo", "load 1")
    await room.wait(hours=3)
    await give(room, BOB)
    assert room.pings[-1] == (3, ANN.id, "ping")


async def test_it_is_played_exactly_once_across_a_crash(room):
    await room.start()
    await give(room, BOB)
    room.tables.autoplay.halted = True
    await room.play("draw zoo", "load 1")
    assert len(await log(room)) == 2
    for _ in range(2):
        await room.restart(minutes=20)
        await room.wait(minutes=20)
    assert [(move.seat, bool(move.by_order)) for move in await log(room)][2:] == [(2, True)] * 2


async def test_it_leaves_the_last_round_to_its_player_unless_given_again(room):
    await room.start()
    await give(room, BOB, calls_for_coins=False)
    table = await give(room, ANN, calls_for_coins=False)
    first = ANN if table.waiting_for == ANN.id else BOB
    own = await room.sheet(first)
    assert (own.called.code, own.snapshot.view.position.last_round) == ("order-last-round", True)
    assert room.pings[-1] == (0, first.id, "ping")
    loaded = await room.load()
    called = OrderedTurn(table.game, loaded.state)
    called.follow(loaded.orders_of(table.mover))
    assert called.call.code == "order-last-round", "and so for each of their turns"
    assert (await room.do(room.tables.orders.give, first, Deputy.RULE)).turn > table.turn


async def test_it_calls_once_a_round_for_coins_that_are_not_spent(room):
    await room.start()
    await give(room, BOB, calls_for_last_round=False, calls_for_coins=False)
    await give(room, ANN)
    for number in (2, 3, 4):
        own = await room.sheet(ANN)
        assert (own.called.code, own.snapshot.view.position.round) == ("order-coins", number)
        await room.do(room.tables.orders.give, ANN, Deputy.RULE)


async def test_whoever_spends_is_called_again_for_what_is_left(room):
    await room.start()
    await give(room, BOB, calls_for_last_round=False, calls_for_coins=False)
    await give(room, ANN)
    while coins := (await room.sheet(ANN)).called.values["coins"]:
        loaded = await room.load()
        moves = loaded.table.game.legal_moves(loaded.state)
        swap = next((move for move in moves if isinstance(move, Swap)), None)
        if swap is None or coins == 2:
            await room.do(room.tables.orders.give, ANN, Deputy.RULE)
            continue
        await room.play(str(swap))
        break
    assert coins > 2
    assert not [move for move in await log(room) if move.seat == 1][-1].by_order
    assert (await room.sheet(ANN)).called.values == {"coins": coins - 1}


async def test_it_calls_for_a_poor_truck_and_draws_if_given_again(room):
    await room.start()
    await give(room, BOB, calls_for_coins=False)
    table = await give(room, ANN, calls_for_coins=False, calls_for_poor_load=None)
    assert (await room.sheet(ANN)).called.code == "order-poor-truck"
    moves = len(await log(room))
    assert (await room.do(room.tables.orders.give, ANN, Deputy.RULE)).turn > table.turn
    assert (await log(room))[moves].move == "draw zoo"


async def test_it_can_call_in_place_of_taking(room):
    await room.start()
    await give(room, BOB)
    await give(room, ANN, takes=False)
    assert (await room.sheet(ANN)).called.code == "order-truck-ready"
    assert not [m for m in await log(room) if m.seat == 1 and m.move.startswith("take")]


async def test_an_order_for_the_round_ends_with_it(room):
    await room.start()
    await give(room, BOB, calls_for_coins=False)
    await room.do(room.tables.orders.set_for_round, ANN, on=True)
    await give(room, ANN)
    own = await room.sheet(ANN)
    assert (own.called.code, own.deputy) == ("order-round-over", None)
    assert own.snapshot.view.position.round == 2


async def test_the_computer_only_draws_and_loads_and_only_where_hints_are_allowed(room):
    await room.start()
    await give(room, BOB)
    await give(room, ANN, Deputy.COMPUTER, calls_for_poor_load=True)
    assert (await room.sheet(ANN)).called.code == "order-more-than-routine"
    assert {m.move.split()[0] for m in await log(room) if m.seat == 1} == {"draw", "load"}
    await room.start(rated=True)
    with refused("computer-orders-need-hints"):
        await give(room, BOB, Deputy.COMPUTER)


async def test_marks_that_are_left_alone_follow_the_boards(room):
    await room.start()
    await room.do(room.tables.orders.mark, BOB, AVOIDED, {"coin"})
    stalls = {f"stall-{letter}" for letter in "abc"}
    await room.do(room.tables.orders.mark, BOB, WANTED, stalls)
    assert (await room.sheet(BOB)).usual.marks == {"coin": AVOIDED, "stall-d": 0}


async def test_a_change_of_seat_cancels_everyones_orders_and_passes_none_on(room):
    await room.start(people=[ANN, BOB, CLEO])
    await give(room, BOB)
    await give(room, CLEO, enough=3)
    await room.do(room.tables.seats.offer, CLEO, 3, SAM)
    await room.do(room.tables.seats.answer_offer, SAM, 3, accepts=True)
    assert (await room.sheet(SAM)).usual.enough == 2
    assert (await room.play("draw zoo", "load 1")).waiting_for == BOB.id
    assert (await room.sheet(BOB)).called.code == "order-seat-changed"


async def test_an_undo_cancels_them(room):
    await room.start(people=[ANN, BOB, CLEO])
    await give(room, CLEO)
    await room.play("draw zoo", "load 1")
    await room.do(room.tables.undo.ask, ANN)
    for person in (BOB, CLEO):
        await room.do(room.tables.undo.answer, person, 1, agrees=True)
    own = await room.sheet(CLEO)
    assert (own.deputy, own.called.code) == (None, "order-undone")


async def test_they_wait_during_a_pause(room):
    await room.start()
    await room.do(room.tables.halts.pause, BOB)
    assert (await give(room, ANN)).turn == 1
    assert (await room.do(room.tables.halts.resume, BOB)).turn == 2


async def test_the_lobby_can_turn_them_off(room):
    await room.open()
    await room.do(room.tables.lobby.set_orders_allowed, ANN, on=False)
    await room.do(room.tables.lobby.start, ANN)
    with refused("orders-are-off"):
        await room.do(room.tables.orders.give, BOB, Deputy.RULE)


@pytest.mark.logs_errors
async def test_an_order_that_fails_calls_its_player(room, monkeypatch):
    table = await room.start()
    await give(room, BOB)
    monkeypatch.setattr(table.game.routine, "choose", None)
    await room.play("draw zoo", "load 1")
    assert room.pings[-1] == (0, BOB.id, "ping")
    assert (await room.sheet(BOB)).called.code == "order-failed"


async def test_they_are_exported_to_their_owner_alone_and_deleted(room):
    privacy = room.clubs.privacy
    await room.start(people=[ANN, BOB, CLEO])
    await give(room, BOB, enough=3)
    assert (await privacy.export(BOB.id)).tables[0].orders.usual.enough == 3
    assert (await privacy.export(ANN.id)).tables[0].orders is None
    await privacy.forget(BOB.id, lambda _: Blanks("123", NAMES, ""))
    assert (await room.load()).orders == {}
