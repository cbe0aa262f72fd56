from datetime import timedelta

from bot import Settings, Tuning
from demo.community import Community
from demo.league import RobotLeague
from rules import GAMES
from tables import TableTuning
from tests.cogs.shortcuts import take_shortcuts
from tests.cogs.test_leagues import last_turn
from tests.tables.kit import InThisProcess


async def test_the_robots_league_has_a_tie_a_lost_thread_a_drop_out_and_a_winner(
    tmp_path, monkeypatch
):
    state = last_turn(1)
    monkeypatch.setattr(GAMES["zooloretto"], "start", lambda _: state)
    take_shortcuts(monkeypatch)
    tables = TableTuning(computer_level="random", thread_gap_seconds=0.1)
    tuning = Tuning(tables=tables, workers=InThisProcess)
    community = Community(Settings(database=tmp_path / "demo.db", tuning=tuning), "en")

    def said():
        shown = community.simulation.history(community.robots[0].id, community.league_channel.id)
        return [message.text for message in shown]

    def threads_opened():
        return sum(text.startswith("Robot Cup #") for text in said())

    async with community.running():
        await RobotLeague(community, pace=0).begin()
        # Or the last day could end the lost thread's game before it has a new one.
        await community.activity.until(lambda: threads_opened() > 13)
        await community.restart()
        await community.skip(timedelta(hours=24))
        await community.env.settle()
        board, *news, last = said()
        assert "Final standings" in board
        assert threads_opened() == 13 + 1
        assert any("is a tie" in text for text in news)
        assert any("Zinc** is out" in text for text in news)
        assert last.startswith("🏆 <@")
