from dataclasses import replace

import pytest

from render.trucks import routes
from render.trucks.descriptions import describe
from render.trucks.menus import menu
from render.trucks.notes import notes
from tests.render.trucks.pictures.scenes import scene_of
from tests.rules.trucks.positions import Table, park, zoo
from tests.rules.trucks.test_reasons import holding, in_park, in_zoo

THREE_BASINS = ("orca j9", "hippo l9", "turtle k13")


def panel(table):
    return replace(scene_of(table), unconfirmed=True)


def at(table, *path):
    return menu(panel(table), path)


def offers(table, *path):
    return {c.label: c.effect for group in at(table, *path).groups for c in group.choices}


def test_a_trucks_button_shows_every_mark():
    table = Table("aquaretto").trucks("hippo-fish orca-bolt polarbear-f")
    assert offers(table)["Take truck 1"] == "🦛🐟 🐋⚡ 🐻\u200d❄\ufe0f♀"


def test_loading_shows_the_room_left():
    table = Table("zooloretto", 2).trucks("zebra-m").play("draw")
    assert offers(table) == {
        "Load truck 1": "🦓♂, room for 2",
        "Load truck 2": "room for 2",
        "Load truck 3": "room for 1",
    }


def test_among_trucks_of_one_size_loading_shows_only_the_cargo():
    table = Table("zooloretto", 3).trucks("zebra-m").play("draw")
    assert offers(table) == {"Load truck 1": "🦓♂", "Load truck 2": "", "Load truck 3": ""}


def test_a_place_shows_all_that_it_brings():
    table = holding(in_zoo(e1="zebra*2 zebra-m"), "zebra-f")
    assert offers(table)["Enclosure 1"] == "a baby, full, +2 coins, +8 points"
    assert offers(table)["Barn"] == "−2 points"


def test_a_space_shows_which_of_its_basin_the_animal_would_be():
    table = holding(in_park("dolphin j9 k9 l9 j10 k10"), "dolphin")
    assert at(table).details == ["On any letter: 6th dolphin, +1 coin, +1 point."]
    assert offers(table)["A"] == ""


def test_a_space_keeps_to_itself_what_the_others_do_not_bring():
    table = holding(in_park("dolphin k10", coworkers="k12"), "dolphin")
    assert at(table).details == ["On any letter: 2nd dolphin."]
    assert {offers(table)[letter] for letter in "ABCD"} == {"+1 point", "+2 points"}


def test_sites_are_told_by_the_basin_that_could_grow_onto_them():
    step = at(in_park("orca m11").own(coins=2), "build", "square")
    [sites] = step.groups
    beside = [choice.label for choice in sites.choices if "n11" in choice.key]
    assert step.details == [f"Your orcas could grow onto {beside[0]} or {beside[1]}."]
    assert [choice.label for choice in sites.choices if choice.emoji] == beside


def test_an_enclosure_is_not_given_a_letter():
    assert at(holding(in_zoo(), "zebra")).legend == []


def test_with_many_choices_the_money_actions_become_a_list():
    table = Table("zooloretto", 5).own(coins=3, zoo=zoo(e1="zebra", barn="camel"))
    assert [group.as_list for group in at(table).groups] == [False, False]
    table.trucks(*["panda"] * 5)
    assert [group.as_list for group in at(table).groups] == [False, True]
    assert offers(table)["Take truck 5"] == ""


@pytest.mark.parametrize(("loaded", "as_list"), [(1, False), (2, True)])
def test_a_post_has_at_most_six_buttons_since_in_german_each_fills_a_line(loaded, as_list):
    table = Table("zooloretto", 5).own(coins=3, zoo=zoo(e1="zebra", barn="camel"))
    trucks, money = at(table.trucks(*["panda"] * loaded)).groups
    assert (len(trucks.choices + money.choices), money.as_list) == (5 + loaded, as_list)


def test_a_swap_names_its_animals_places_and_price():
    table = in_zoo(e1="panda", e2="elephant*2", barn="panda")
    assert offers(table, "swap") == {
        "1 panda and 2 elephants": "enclosures 1 and 2, pay 1 coin",
        "2 elephants and 1 panda": "enclosure 2 and the barn, pay 1 coin",
    }


def test_a_shape_shows_the_points_that_a_cashier_loses():
    shapes = offers(in_park(coworkers="cashier"), "build")
    assert shapes["Small ▛ top left"] == "pay 1 coin, −1 point"
    assert shapes["Large █ square"] == "pay 2 coins, −2 points"


@pytest.mark.parametrize(
    ("table", "action", "beginning"),
    [
        (in_park().seat(3, park=park(depot="dolphin")), "buy", "You buy the dolphin from Cy."),
        (in_zoo(barn="camel"), "move", "You move the camel from the barn."),
        (in_park(coworkers="keeper"), "worker", "You move a keeper."),
        (
            in_park(expansions=["m9 n9 n10", "h9 i9 h10"]),
            "build",
            "You build a large expansion for 2 coins.",
        ),
    ],
)
def test_a_step_says_what_was_chosen_without_asking(table, action, beginning):
    assert at(table, action).prompt.startswith(beginning)


def test_a_tile_with_a_choice_comes_first_and_only_the_other_is_explained():
    table = holding(in_park(*THREE_BASINS), "dolphin orca")
    assert at(table).prompt == "Where does the orca go?"
    assert [*at(table).details, *notes(panel(table))] == []
    [why] = at(table, "put", "dolphin").details
    assert why.startswith("Your park has all its 3 basins, so dolphins cannot start another.")


def test_tiles_with_no_choice_are_asked_about_together():
    step = at(holding(in_park(*THREE_BASINS), "dolphin penguin"))
    assert step.prompt.startswith("All that is left goes to the depot.")
    assert [(c.label, c.effect, c.move) for c in step.groups[0].choices] == [
        ("Dolphin first", "to the depot", "put dolphin depot"),
        ("Penguin first", "to the depot", "put penguin depot"),
    ]
    [why] = step.details
    assert "so dolphins and penguins cannot start another" in why


def test_a_tile_with_one_place_goes_there_on_the_tap_that_turns_to_it():
    step = at(holding(in_zoo(e1="camel", e2="panda", e3="zebra"), "panda leopard zebra"))
    assert [(c.label, c.effect, c.move) for c in step.groups[1].choices] == [
        ("Leopard first", "to the barn", "put leopard barn"),
        ("Zebra first", "", None),
    ]


@pytest.mark.parametrize(
    ("table", "prompt"),
    [
        (in_zoo().own(coins=0), "Draw a tile."),
        (in_zoo().own(coins=3).trucks("coin"), "Draw a tile, take a truck or spend coins."),
        (in_zoo().own(coins=3).trucks(*["coin*3"] * 3), "Take a truck or spend coins."),
    ],
)
def test_the_first_step_names_only_what_is_on_offer(table, prompt):
    assert at(table).prompt == prompt


def test_a_missing_truck_is_explained_at_the_first_step_and_not_while_spending():
    table = Table("combined").trucks("panda")
    assert at(table).details == ["No truck can be taken until one carries aqua tiles too."]
    assert [*at(table, "build", "square").details, *notes(panel(table))] == []


@pytest.mark.parametrize(
    ("table", "covered"),
    [
        (Table("aquaretto"), "the depot costs."),
        (Table("combined"), "the depot and the barn cost."),
        (Table("combined", manager_covers_stalls=False), "the barn’s animals cost."),
    ],
)
def test_the_jobs_are_explained_by_the_tables_rules(table, covered):
    jobs, *_ = at(table.own(park=park(coworkers="keeper")), "worker").details
    assert jobs.endswith(covered)


def test_choices_too_wordy_for_a_phones_buttons_become_a_list():
    table = in_zoo(e1="panda", e2="elephant*2", barn="camel")
    assert at(table, "swap").groups[0].as_list
    assert not at(table, "move").groups[0].as_list


@pytest.mark.parametrize(
    ("table", "tile", "store", "note"),
    [
        (in_zoo(e1="camel", e2="panda", e3="zebra*6"), "zebra", "barn", "No enclosure is free"),
        (
            in_zoo(e1="stall-a", e2="stall-a*2", e3="stall-b"),
            "stall-c",
            "barn",
            "Every stall space is taken",
        ),
        (in_park("orca j9", coworkers="k9 j10"), "orca", "depot", "Your basin of orcas has no"),
    ],
)
def test_the_preview_says_why_a_tile_had_to_be_stored(table, tile, store, note):
    [told] = notes(panel(holding(table, tile).play(f"put {tile} {store}")))
    assert told.startswith(note)


def test_a_tile_stored_by_choice_needs_no_note():
    assert notes(panel(holding(in_zoo(), "zebra").play("put zebra barn"))) == []


@pytest.mark.parametrize(
    ("table", "note"),
    [
        (
            in_zoo().trucks(*["coin*3"] * 3),
            "Every truck is full or taken, so no tile can be drawn.",
        ),
        (
            Table("combined").trucks("panda"),
            "No truck can be taken until one carries aqua tiles too.",
        ),
    ],
)
def test_the_post_says_why_a_button_is_missing(table, note):
    assert notes(scene_of(table)) == [note]


def rich():
    boards = {
        "zoo": zoo(e1="zebra", e2="panda*2", e5="", barn="camel"),
        "park": park("orca j9", coworkers="keeper", depot="orca"),
    }
    table = Table("combined").own(coins=9, **boards).seat(3, zoo=zoo(barn="zebra"))
    return table.trucks("zebra-m coin", "orca")


@pytest.mark.parametrize(
    ("typed", "meaning"),
    [
        ("take 1", "a male zebra and a coin"),
        ("move camel barn e5", "camel to enclosure 5: pay 1 coin, +2 points"),
        ("move orca depot j10", "orca to j10, marked B: pay 1 coin, 2nd orca, +3 points"),
        ("buy 3 zebra e1", "zebra from Cy to enclosure 1: pay 2 coins"),
        ("move worker keeper k9", "from keeper to trainer on k9, marked A: pay 1 coin, +1 point"),
        ("swap e1 e2", "1 zebra and 2 pandas change places: pay 1 coin"),
        ("discard camel", "the camel leaves the game: pay 2 coins, +2 points"),
        ("build j7 k7 j8", "small expansion, corner top left, site A: pay 1 coin"),
    ],
)
def test_a_typed_move_is_described_in_a_players_words(typed, meaning):
    table = rich()
    assert describe(scene_of(table), table.game.read_move(table.state, typed)) == meaning


def test_describing_every_move_finds_the_routes_once():
    table = rich()
    routes.routes_at.cache_clear()
    assert all(describe(scene_of(table), move) for move in table.game.legal_moves(table.state))
    assert routes.routes_at.cache_info().misses == 1
