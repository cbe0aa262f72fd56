"""Games played on other implementations give the same moves, coins and scores here."""

import gzip
import json
import os
from pathlib import Path

import pytest

from rules import find_game, read_record


@pytest.mark.parametrize("name", ["zooloretto-bga", "aquaretto", "combined"])
def test_reference_games_agree(name):
    folder = os.environ.get("TURNPOST_REFERENCE")
    if not folder:
        pytest.skip("TURNPOST_REFERENCE does not name the folder of reference games")
    lines = gzip.decompress(Path(folder, f"{name}.jsonl.gz").read_bytes()).splitlines()
    assert lines
    for number, line in enumerate(lines, 1):
        record = read_record(line)
        game = find_game(record.game)
        states = [game.start(record.setup)]
        for text in record.moves:
            states.append(game.play(states[-1], game.read_move(states[-1], text))[0])
        for expected in json.loads(line)["expect"]:
            state = states[expected["ply"]]
            found = {
                "ply": expected["ply"],
                "to_move": game.to_move(state),
                "legal": sorted(map(str, game.legal_moves(state))),
                "scores": [score.total for score in game.scores(state)],
                "winners": list(game.winners(state)),
                **game.counters(state),
            }
            assert {key: found[key] for key in expected} == expected, f"game {number}"
