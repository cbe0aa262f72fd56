"""For every game: walking the menus reaches exactly the legal moves, within Discord's limits."""

from functools import partial
from itertools import combinations
from operator import attrgetter

import pytest
from msgspec.structs import replace

import opponents
from inputs.ids import write_id, write_key
from render import Scene, presenter_for, words_in
from render.messages import panel
from render.messages.message import Select
from render.words import LANGUAGES, length
from rules import GAMES, Chance, Setup
from rules.trucks.tiles import KIND, SORT, ZOO
from rules.trucks.zoo import Enclosure, Zoo
from tables.plain import Panel, Player, Status, Table

WORDS = words_in()
STRANGERS = ("", "on", "draw", "take-1", "load-1", "move", "buy", "expand", "barn")
NAMES = tuple("W" * 31 + str(seat) for seat in range(1, 6))


def positions(game, players):
    """Every few positions of a game between half-sensible players, who keep some money."""
    chance = Chance("menus", game.name, players)
    state = game.start(Setup(players=players, seed=players, edition=game.house_edition()))
    while seat := game.to_move(state):
        if chance.below(6) == 0:
            yield state
        level = chance.pick(["random", "normal"])
        state, _ = game.play(state, opponents.choose(game, game.view(state, seat), level, chance))


def assert_within_limits(message):
    assert length(message.text) <= 2000
    assert not message.text.endswith("…")
    assert 1 <= len(message.rows) <= 5
    assert 0 < length(message.picture.alt) <= 1024
    ids = []
    for number, row in enumerate(message.rows):
        if isinstance(row, Select):
            ids.append(write_id(row.options[0].action, f"#{number}"))
            assert 0 < length(row.placeholder) <= 150, row.placeholder
            assert row.least <= row.most <= len(row.options) <= 25
            assert len({write_key(option.action) for option in row.options}) == len(row.options)
            for option in row.options:
                assert 0 < length(option.label) <= 100, option
                assert 0 < length(write_key(option.action)) <= 100
                assert length(option.description) <= 100, option
        else:
            assert 1 <= len(row) <= 5
            ids += [write_id(button.action) for button in row]
            assert all(0 < length(button.label) <= 80 for button in row), row
    assert len(set(ids)) == len(ids)
    assert max(map(len, ids)) <= 100


def assert_found_as_offered(find, choices, strangers):
    """A click's key must lead where the choice that it stood on does, and any other nowhere."""
    leads = attrgetter("key", "move", "path", "repicks")
    offered = {choice.key: leads(choice) for choice in choices}
    for key in {*offered, *strangers}:
        assert ((found := find(key)) and leads(found)) == offered.get(key)


def walk(game, state):
    """The moves that the mover's menus lead to. Each step has to fit in every language."""
    seat, count = game.to_move(state), len(game.scores(state))
    players = tuple(Player(name, user_id=n) for n, name in enumerate(NAMES[:count], 1))
    table = Table(
        id=10**9,
        guild_id=1,
        channel_id=1,
        host_id=1,
        game_name=game.name,
        options={},
        players=players,
        status=Status.PLAYING,
        step=10**6,
    )
    scene = Scene(game, game.view(state, seat), WORDS, NAMES[:count], seat)
    presenter = presenter_for(game)
    if presenter.find_on_post:
        on_post = (choice for group in presenter.post_choices(scene) for choice in group.choices)
        assert_found_as_offered(partial(presenter.find_on_post, scene), on_post, STRANGERS)
    reached, seen, paths = set(), set(), [()]
    while paths:
        if (path := paths.pop()) in seen:
            continue
        seen.add(path)
        menu = presenter.menu(scene, path)
        step = Panel(table, seat, scene.view, (), path, "", None)
        for language in LANGUAGES:
            assert_within_limits(panel.panel(words_in(language), step))
        choices = [choice for group in menu.groups for choice in group.choices]
        assert len({choice.key for choice in choices}) == len(choices)
        if presenter.find_in_menu:
            assert_found_as_offered(
                partial(presenter.find_in_menu, scene, path), choices, ["zebra"]
            )
        reached |= {choice.move for choice in choices if choice.move}
        paths += [choice.path for choice in choices if not choice.move]
        if picker := menu.picker:
            keys = [item.key for item in picker.items]
            sizes = range(picker.least, len(keys) + 1)
            paths += [(*picker.path, *some) for n in sizes for some in combinations(keys, n)]
    return reached


@pytest.mark.parametrize("size", [0, -1], ids=["fewest", "most"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_menus_reach_exactly_the_legal_moves(game, size):
    walked = 0
    for state in positions(game, game.players[size]):
        legal = game.legal_moves(state)
        assert walk(game, state) == set(map(str, legal))
        walked += 1
    assert walked >= 10


def test_every_money_action_is_reachable_with_barns_too_full_for_one_list():
    game = GAMES["combined"]
    state = game.start(Setup(players=5, seed=1))
    every_tile = tuple(sorted(tile for tile in KIND if SORT.get(tile) == ZOO))
    pens = (Enclosure("e1", ("zebra",)), Enclosure("e2", ("camel",), ("stall-a",)), Enclosure("e3"))
    rich = replace(state.position.players[0], coins=9, zoo=Zoo(pens, every_tile))
    state = replace(state, position=replace(state.position, players=(rich,) * 5))

    assert len(every_tile) > 25
    assert walk(game, state) == set(map(str, game.legal_moves(state)))
