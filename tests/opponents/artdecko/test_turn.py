import pytest

from opponents import choose, propose
from opponents.artdecko import turn
from rules import Chance, Setup
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, HALLS
from rules.artdecko.moves import Pay
from rules.artdecko.position import Player
from tests.rules.artdecko.tables import board, gallery, hall, holding, play, rated, start, table


def chosen(state):
    return str(choose(ARTDECKO, ARTDECKO.view(state, 1), "normal", Chance(1)))


def proposed(state):
    return [str(move) for move in propose(ARTDECKO, ARTDECKO.view(state, 1))]


def last_turn(state, **changes):
    return board(state, ending="rating", **changes)


def steps(state, levels):
    """Each state of a whole game with its move, which `play` checks; then the end."""
    chance = Chance(state.seed, "players")
    while seat := ARTDECKO.to_move(state):
        move = choose(ARTDECKO, ARTDECKO.view(state, seat), levels[seat - 1], chance)
        yield state, move
        state, _ = ARTDECKO.play(state, move)
    yield state, None


def test_nothing_is_proposed_unless_a_payment_is_due():
    assert proposed(table()) == proposed(board(table(), actions=0)) == []


def test_the_proposed_payment_wastes_least():
    state = board(table("gold1 gold2 gold2 gold5"), actions=1)
    assert proposed(play(state, "acquire g3 pop")) == ["pay gold1 gold2"]


def test_the_proposed_payment_keeps_an_ability_over_a_plain_card():
    assert proposed(play(table("gold2 gold2-tip"), "acquire g2 pop")) == ["pay gold2"]


@pytest.mark.parametrize(("invited", "spare"), [("pop", "surreal"), ("surreal", "pop")])
def test_the_proposed_payment_keeps_the_painting_for_the_second_action(invited, spare):
    state = last_turn(hall(table("gold5 pop surreal"), "h1", f"{invited} nouveau nouveau"))
    assert proposed(play(state, "acquire g1 pop")) == [f"pay {spare}"]


def test_it_haggles_its_worst_card_when_it_can_afford_nothing():
    state = table("gold1 gold2")
    for name in ("g1", "g2", "g3", "g4"):
        state = gallery(state, name, "pop", price=8)
    assert chosen(state) == "haggle gold1"


def test_it_drops_cards_that_are_poorer_than_its_deck():
    assert chosen(board(table("gold1 gold5 pop", "gold2 " * 8), actions=0)) == "end gold1 pop"


def test_it_buys_the_style_that_scores_more():
    assert chosen(last_turn(rated(table("gold1"), surreal=40))) == "acquire g1 surreal"


@pytest.mark.parametrize("style", ["pop", "surreal"])
def test_it_buys_the_style_that_wins_a_bonus_tile(style):
    state = hall(table("gold1"), "h1", hung="2:pop " * 3, bonus=f"most-{style}")
    assert chosen(last_turn(state)) == f"acquire g1 {style}"


def test_it_uses_a_patron_to_reach_a_hall():
    state = last_turn(table("gold3-patron gold5 gold5 pop"), actions=1)
    assert chosen(state) == "use gold3-patron"
    assert chosen(play(state, "use gold3-patron")) == "exhibit h5 pop"


def test_it_uses_an_errand_only_with_money_left_to_spend():
    assert chosen(last_turn(table("gold3-errand gold5 pop"), actions=0)) == "use gold3-errand"
    assert chosen(last_turn(table("gold3-errand"), actions=0)).startswith("end")


def test_it_uses_a_favour_for_a_painting_that_is_not_invited():
    state = table("gold3-favour gold5 nouveau")
    for name in HALLS:
        state = hall(state, name, "pop pop pop")
    state = last_turn(state, actions=1)
    assert chosen(state) == "use gold3-favour"
    assert chosen(play(state, "use gold3-favour")) == "exhibit h1 nouveau as pop"


def test_it_raises_its_own_style_and_lowers_its_rivals():
    state = last_turn(rated(table("gold3-review", "pop " * 6, players=2), pop=20), actions=0)
    assert chosen(state) == "use gold3-review pop"
    state = holding(holding(rated(state, surreal=24), 1, "gold3-critic"), 2, "surreal " * 6)
    shown = Player(known=("surreal",) * 6)
    state = board(state, players=(state.position.player(1), shown))
    assert chosen(state) == "use gold3-critic surreal"


@pytest.mark.parametrize("kind", ["paintings", "gold", "museum"])
def test_a_strong_leaning_decides_the_kind_of_deal(kind):
    view = ARTDECKO.view(board(table("gold5 pop"), actions=1), 1)
    assert turn.kind_of(turn.choose(view, Chance(1), {kind: 20})) == kind


def test_whole_games_are_legal_use_abilities_and_propose_what_the_player_pays():
    used, verbs = set(), set()
    for seed in range(12):
        players = 2 + seed % 3
        options = {"one_per_gallery": seed % 2 == 0, "all_bonuses": seed % 4 == 0}
        edition = ARTDECKO.house_edition()
        first = ARTDECKO.start(Setup(players=players, seed=seed, options=options, edition=edition))
        for state, move in steps(first, ["normal"] * players):
            verbs.add(str(move).split()[0])
            if isinstance(move, Pay):
                assert propose(ARTDECKO, ARTDECKO.view(state, state.position.mover)) == (move,)
        used.update(card for player in state.position.players for card in player.used)
        assert state.position.ending != "idle"
    assert used == set(ABILITIES)
    assert verbs >= {"haggle", "acquire", "exhibit", "pay", "use", "end"}


def test_it_can_take_over_from_a_random_player_at_any_point():
    for seed in range(3):
        *running, _ = steps(start(4, seed), ["random"] * 4)
        for state, _ in running:
            view = ARTDECKO.view(state, state.position.mover)
            assert choose(ARTDECKO, view, "normal", Chance(seed)) in ARTDECKO.legal_moves(state)


def test_it_beats_a_random_player():
    wins = 0
    for seed in range(20):
        seat = 1 + seed % 2
        levels = ["normal" if one == seat else "random" for one in (1, 2)]
        *_, (end, _) = steps(ARTDECKO.start(Setup(players=2, seed=seed)), levels)
        wins += ARTDECKO.winners(end) == (seat,)
    assert wins >= 19
