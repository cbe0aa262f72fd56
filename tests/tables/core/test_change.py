from dataclasses import replace

from rules import Setup
from tables import Agent, LoadedTable
from tables.core.change import Change
from tables.plain import Player, Stint, Table


def test_a_stand_ins_turn_that_is_taken_back_is_the_players_own_again():
    players = (Player("Ann", 1), Player("Bob", 2))
    table = Table(guild_id=1, channel_id=1, host_id=1, game_name="zooloretto", players=players)
    change = Change(LoadedTable(table), Agent.COMPUTER, 0)
    change.deal(Setup(players=2, seed=1))
    change.begin()
    start = change.state
    change.table = replace(change.table, stints=(Stint(1, 1, 1, Player("Ann", level="normal")),))
    change.play(["draw", "load 1"])
    assert change.table.players_in(1) != players

    change.rewind(0, start)
    assert change.table.players_in(1) == players
