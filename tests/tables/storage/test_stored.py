from rules import Setup
from tables.plain import Player, Stint, Table
from tables.storage.stored import Stored


def test_a_stand_ins_turn_that_is_taken_back_is_the_players_own_again():
    players = (Player("Ann", 1), Player("Bob", 2))
    table = Table(guild_id=1, channel_id=1, host_id=1, game_name="zooloretto", players=players)
    stored = Stored(table)
    stored.deal(Setup(players=2, seed=1))
    stored.begin()
    start = stored.state
    stored.change(stints=(Stint(1, 1, 1, Player("Ann", level="normal")),))
    stored.play(["draw", "load 1"])
    assert stored.table.players_in(1) != players

    stored.rewind(0, start)
    assert stored.table.players_in(1) == players
