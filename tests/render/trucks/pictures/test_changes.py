from render.trucks.pictures.changes import News, news_of, purse_changed, truck_news
from rules.trucks import events
from tests.rules.trucks.positions import Table, park, zoo


def test_a_birth_is_news_along_with_the_parent_that_came():
    table = Table("zooloretto").own(zoo=zoo(e1="zebra-m")).trucks("zebra-f")
    table.play("take 1", "put zebra-f e1")
    assert news_of(table.events, 1, "zoo").at("e1") == ["zebra-f", "zebra-young"]
    assert news_of(table.events, 2, "zoo") == News()


def test_a_sale_is_news_to_both_sides():
    table = Table("zooloretto").seat(2, zoo=zoo(barn="panda")).play("buy 2 panda e3")
    assert news_of(table.events, 1, "zoo") == News(arrivals=(("e3", "panda"),))
    assert news_of(table.events, 2, "zoo") == News(places=frozenset({"barn"}))
    assert [purse_changed(table.events, seat) for seat in (1, 2, 3)] == [True, True, False]


def test_a_tile_that_came_and_went_leaves_the_older_ones_unmarked():
    happened = [events.Placed(1, "orca", "depot"), events.Bought(2, 1, "orca", "k10")]
    assert news_of(happened, 1, "aqua") == News(places=frozenset({"depot"}))


def test_the_space_e5_is_not_the_enclosure_e5():
    happened = [events.Placed(1, "orca", "e5")]
    assert news_of(happened, 1, "zoo") == News()
    assert news_of(happened, 1, "aqua").at("e5") == ["orca"]


def test_a_moved_coworker_is_news_at_the_new_post():
    table = Table("aquaretto").own(park=park(coworkers="keeper")).play("move worker keeper k10")
    assert news_of(table.events, 1, "aqua").hires == ("k10",)


def test_a_new_round_has_new_trucks():
    happened = [events.Took(1, 1, ()), events.RoundEnded(1, ()), events.Loaded(1, "coin", 2)]
    assert truck_news(happened) == {2: 1}
