import pytest

import opponents
from rules import GAMES, Chance, Setup
from rules.orders import WANTED
from tables.core.orders import PlannedTurn, SeatOrders
from tables.plain import Confirm, Deputy, Play
from tables.play.draft import Draft
from tables.play.ordered_turn import OrderedTurn
from tests.tables.kit import ANN, BOB, CLEO, refused


async def plan(room, person, *steps):
    orders = room.tables.orders
    await room.do(orders.begin_plan, person)
    for step in steps:
        at = orders.plan_panel(await room.load(), person).step
        await room.do(orders.take_plan_step, person, at, Play(step) if type(step) is str else step)


@pytest.fixture
async def one_tile(room):
    """It lies on truck 1. Bob is to move, and Cleo plans to take it."""
    await room.start(people=[ANN, BOB, CLEO])
    await room.play("draw zoo", "load 1")
    await plan(room, CLEO, "take 1", Confirm())
    await room.restart()


async def test_a_truck_that_is_unchanged_is_taken_as_planned(room, one_tile):
    planned = [str(move) for move in (await room.sheet(CLEO)).plan]
    assert (await room.play("draw zoo", "load 2")).waiting_for == ANN.id
    assert list(await room.core.read.moves.notation(room.table_id))[4:] == planned
    assert (await room.sheet(CLEO)).plan == ()


@pytest.mark.parametrize("wanted", [True, False])
async def test_a_truck_may_gain_only_what_was_marked(room, one_tile, wanted):
    view = (await room.load()).seen_by(3).view
    kinds = GAMES["zooloretto"].routine.marks(view, 3, (await room.sheet(CLEO)).usual)
    await room.do(room.tables.orders.mark, CLEO, WANTED, kinds if wanted else ())
    table = await room.play("draw zoo", "load 1")
    assert table.waiting_for == (ANN.id if wanted else CLEO.id)
    called = (await room.sheet(CLEO)).called
    assert (called and called.code) == (None if wanted else "order-truck-changed")


async def test_a_truck_that_is_gone_calls_the_player_even_with_a_standing_order(room, one_tile):
    await room.do(room.tables.orders.give, CLEO, Deputy.RULE)
    await room.do(room.tables.turns.take_step, BOB, Play("take 1"))
    await room.do(room.tables.turns.take_step, BOB, Confirm())
    assert room.pings[-1] == (0, CLEO.id, "ping")
    assert (await room.sheet(CLEO)).called.code == "order-truck-gone"


async def test_a_planned_draw_leaves_the_loading_to_the_player(room):
    await room.start()
    await plan(room, BOB, "draw zoo")
    assert (await room.load()).state.position.drawn is None
    await room.play("draw zoo", "load 1")
    own = await room.sheet(BOB)
    assert own.called.code == "order-plan-played"
    assert own.snapshot.view.position.drawn


async def test_a_plan_goes_on_past_an_action_that_reveals_nothing(room):
    await room.start("artdecko")
    await plan(room, BOB)
    game, orders = GAMES["artdecko"], room.tables.orders
    state = game.load_state((await room.load()).orders_of(2).draft.foreseen)
    buy = next(m for m in map(str, game.legal_moves(state)) if m.startswith("acquire g"))
    await plan(room, BOB, buy, Confirm())
    assert (await room.sheet(BOB)).plan == ()
    at = orders.plan_panel(await room.load(), BOB)
    assert (at.panel.preview, at.panel.view.position.actions) == (None, 1)
    haggle = f"haggle {at.panel.view.hand[0]}"
    await room.do(orders.take_plan_step, BOB, at.step, Play(haggle))
    planned = [str(move) for move in (await room.sheet(BOB)).plan]
    assert (planned[0], planned[-1]) == (buy, haggle)


async def test_a_stale_step_and_a_plan_in_ones_own_turn_are_refused(room):
    await room.start()
    with refused("your-turn-now"):
        await plan(room, ANN)
    await plan(room, BOB)
    with refused("plan-moved-on"):
        await room.do(room.tables.orders.take_plan_step, BOB, 0, Confirm())


def turn_of_normal(game, state):
    moves, turn = [], game.turn(state)
    while game.turn(state) == turn:
        view = game.view(state, game.to_move(state))
        moves.append(opponents.choose(game, view, "normal", Chance(turn, len(moves))))
        state, _ = game.apply(state, moves[-1])
    return state, tuple(map(str, moves))


def prices(game, state, moves):
    paid = []
    for text in moves:
        state, events = game.play(state, game.read_move(state, text))
        paid += [event for event in events if type(event).__name__ in ("Paid", "Spent")]
    return paid


@pytest.mark.parametrize("name", GAMES)
def test_a_plan_made_a_turn_early_is_played_as_foreseen_or_not_at_all(name):
    game, outcomes = GAMES[name], set()
    state = game.start(Setup(players=3, seed=name))
    for _ in range(45):
        seat = (game.to_move(state) or 0) % 3 + 1
        foreseen = game.planning.foresee(game.view(state, seat), seat)
        if foreseen is None:
            break
        then = game.sample(foreseen, Chance("plan"))
        moves = Draft(game, then, ()).to_first_reveal(turn_of_normal(game, then)[1])
        state, _ = turn_of_normal(game, state)
        if game.to_move(state) == seat:
            turn = OrderedTurn(game, state)
            turn.follow(SeatOrders(plan=PlannedTurn(game.dump_state(then), moves=moves)))
            outcomes.add(bool(turn.moves))
            assert turn.moves or turn.call
            if turn.moves:
                assert tuple(turn.moves[: len(moves)]) == moves
                assert prices(game, state, moves) == prices(game, then, moves)
    assert outcomes == {True, False}
