import re
from dataclasses import replace
from importlib.resources import files

import pytest

from render import words_in
from rules.artdecko import ARTDECKO
from rules.artdecko.cards import ABILITIES, TARGETS
from tests.render.artdecko.reading import PRESENTER, scene
from tests.rules.artdecko.tables import board, gallery, hall, played, rated, table
from tests.rules.playouts import Table, playout

TURN = ("acquire g2 pop", "pay gold2", "exhibit h1 pop", "pay gold1 gold1 gold2", "end")


def told(state, *moves, viewer=None, how=PRESENTER.tell):
    after, happened = played(state, *moves)
    return how(scene(after, viewer), 1, [ARTDECKO.seen(event, viewer) for event in happened])


def test_a_turn_tells_both_actions_and_the_market():
    assert told(table(), *TURN) == (
        "Ann acquired a Pop Art painting from Gallery 2 for 2, paying with 2-gold."
        " Then exhibited a Pop Art painting in Hall 1 and scored 9 points,"
        " paying 4 with 1-gold ×2 and 2-gold."
        " Pop Art rose to 8: it now pays 2."
    )


def test_a_rating_is_told_once_by_where_the_turn_left_it():
    state = rated(table("gold1-rumour gold3-critic gold2"), pop=10)
    story = told(state, "use gold1-rumour pop", "use gold3-critic pop")
    assert story.endswith("Critic on Pop Art. Pop Art fell to 7.")


def test_a_rating_that_ends_where_it_began_is_no_news():
    state = rated(table("gold3-critic gold2 gold1"), pop=10)
    story = told(state, "acquire g3 pop", "pay gold1 gold2", "use gold3-critic pop")
    assert story.endswith("Then used a Critic on Pop Art.")


def test_a_turn_not_yet_confirmed_is_told_as_a_plan():
    after, happened = played(table(), *TURN[:4])
    assert PRESENTER.tell(replace(scene(after), unconfirmed=True), 1, happened) == (
        "You acquire a Pop Art painting from Gallery 2 for 2, paying with 2-gold."
        " Pop Art rises to 4."
        " You exhibit a Pop Art painting in Hall 1 and score 9 points,"
        " paying 4 with 1-gold ×2 and 2-gold."
        " Pop Art rises to 8: it then pays 2."
    )


def test_all_that_can_be_told_can_be_planned():
    catalogue = (files("render") / "locales/en/artdecko-story.ftl").read_text(encoding="utf-8")
    past, plans = (
        re.findall(rf"artdecko-{voice}-(\S+) =", catalogue) for voice in ("told", "plan")
    )
    assert set(past) - set(plans) == {"nothing"}


def test_a_turn_reads_the_same_however_late_the_view():
    after, happened = played(table(), *TURN)
    later = rated(gallery(after, "g2", "", price=8), pop=60)
    assert PRESENTER.tell(scene(later), 1, happened) == PRESENTER.tell(scene(after), 1, happened)


def test_only_their_owner_is_told_the_cards_haggled_dropped_and_drawn():
    state = table(deck="nouveau", discard="surreal " * 9)
    moves = ("haggle pop", "haggle gold2", "end gold1")
    assert told(state, *moves, viewer=2) == "Ann haggled twice. Then discarded a card."
    assert told(state, *moves[:1], viewer=1).startswith(
        "Ann haggled, discarding Pop Art. New in hand: Art Nouveau and "
    )
    assert told(state, *moves, viewer=1).endswith("Then discarded 1-gold.")


def test_a_deal_not_yet_paid_for_is_told_as_under_way():
    assert told(table(), "exhibit h1 pop") == "Ann is exhibiting a Pop Art painting in Hall 1."


def test_the_bank_tells_its_new_card_and_golds_ratio():
    state = rated(table("gold5 pop"), gold=6)
    story = told(state, "acquire bank gold3-critic", "pay gold5")
    assert story.startswith("Ann acquired a 3-gold Critic from the bank for 5, paying with 5-gold.")
    assert f"turned up a 3-gold {state.threes[0].removeprefix('gold3-').title()}." in story
    assert story.endswith("Gold rose to 9: it now scores at 5:1.")


def test_a_favour_and_a_patron_show_in_the_exhibit():
    moves = ("use gold3-patron", "use gold3-favour", "exhibit h1 pop as surreal", "pay")
    story = told(table("gold3-patron gold3-favour pop"), *moves)
    assert "in Hall 1 on the invitation for Surrealism and scored 9 points, for free." in story


@pytest.mark.parametrize("card", ABILITIES)
def test_every_ability_is_told(card):
    move = f"use {card} pop" if card in TARGETS else f"use {card}"
    story = told(rated(table(f"{card} gold1"), pop=8), move)
    assert card.partition("-")[2].title() in story
    assert ("fell to 3: it now pays 1" in story) == (card == "gold3-critic")


def test_a_gallery_that_sells_out_is_told():
    moves = ("acquire g1 pop", "pay gold1", "haggle gold1", "end")
    assert told(gallery(table(), "g1", "pop"), *moves).endswith(
        "Gallery 1 sold out, and its price rose to 2. The galleries were restocked."
    )


def test_the_end_is_told_with_its_cause():
    story = told(rated(table(), pop=69), "acquire g1 pop", "pay gold1")
    assert story.endswith("That made it the last round: a rating has reached 70.")


@pytest.mark.parametrize(
    "moves",
    [
        ("use gold3-errand", "use gold3-patron", "haggle pop", "haggle gold1"),
        ("acquire g1 pop", "pay gold1", "use gold3-errand", "haggle pop"),
    ],
)
@pytest.mark.parametrize("viewer", [1, None])
def test_a_turn_names_its_player_once(moves, viewer):
    story = told(table("gold3-errand gold3-patron gold1 pop"), *moves, viewer=viewer)
    assert story.startswith("Ann ")
    assert story.count("Ann") == 1


@pytest.mark.parametrize("players", [2, 4])
def test_the_last_turn_accounts_for_every_bonus_point(players):
    last = playout(Table("artdecko", players))[-1]
    _, happened = played(last.state, str(last.move))
    end = scene(last.after, None)
    story = PRESENTER.tell(end, players, happened)
    given = [sum(map(int, re.findall(rf"{name} \+(\d+)", story))) for name in end.names]
    assert given == [dict(score.parts)["bonuses"] for score in ARTDECKO.seen_scores(end.view)]
    assert any(given)
    assert "bonus" not in PRESENTER.tell(scene(last.state, players), players, happened).lower()


@pytest.mark.parametrize(
    ("hung", "ending"),
    [
        ("1:pop 2:pop 2:pop", "Hall 1’s bonus, “Most exhibits”: Bob +"),
        ("", "No bonus tile scored, since the museum is empty."),
    ],
)
def test_the_awards_begin_with_the_highest(hung, ending):
    state = hall(table(players=2), "h1", hung=hung, bonus="most-exhibits")
    assert ending in told(board(state, mover=2, actions=0, ending="rating"), "end")


def test_a_turn_without_cards_is_still_told():
    state = board(table("", deck=""), actions=0)
    assert told(state, "end") == "Ann had no cards to play."
    assert told(state, "end", how=PRESENTER.headline) == "Ann took no action"


@pytest.mark.parametrize(
    ("moves", "headline"),
    [
        (TURN, "Ann acquired Pop Art and exhibited for 9 points"),
        (("haggle pop", "haggle gold1"), "Ann haggled twice"),
        (("acquire g1 pop", "pay gold1") * 2, "Ann acquired Pop Art ×2"),
    ],
)
def test_the_headline_names_the_actions(moves, headline):
    assert told(table(), *moves, how=PRESENTER.headline) == headline


@pytest.mark.parametrize(
    ("market", "praised", "risen"),
    [
        ("nouveau", "den Jugendstil", "des Jugendstils"),
        ("pop", "die Pop-Art", "der Pop-Art"),
        ("surreal", "den Surrealismus", "des Surrealismus"),
        ("gold", "das Gold", "des Goldes"),
    ],
)
def test_german_gives_a_style_its_article(market, praised, risen):
    after, happened = played(table("gold3-review"), f"use gold3-review {market}")
    text = PRESENTER.tell(replace(scene(after), words=words_in("de")), 1, happened)
    assert text.startswith(f"Ann sang ein Loblied auf {praised}. Der Marktwert {risen} stieg auf 6")
