from dataclasses import replace

from render import words_in
from render.messages import looking
from rules.artdecko import ARTDECKO
from tables.plain import Player, Snapshot, Status, Table
from tests.rules.artdecko.tables import board, recorded


def test_the_sums_give_way_before_any_player_does(monkeypatch):
    view = ARTDECKO.view(board(recorded("last-paintings"), all_bonuses=True), None)
    players = tuple(map(Player, ("Ann", "Bob", "Cy", "Di")))
    table = Table(guild_id=1, channel_id=1, host_id=1, game_name="artdecko", players=players)
    snapshot = Snapshot(replace(table, status=Status.PLAYING), None, view, ())
    assert "Gold 21: 21 at 1:1" in looking.score(words_in(), snapshot).text

    monkeypatch.setattr("render.messages.text.TEXT_LENGTH", 1000)
    assert looking.score(words_in(), snapshot).text.endswith(
        "**Ann**: 103 points\n-# Exhibits 8 · Paintings 66 · Gold 21 · Bonus tiles 8"
    )
