"""Whatever file `/game import` is given, it opens a game that can be played or says why not."""

from hypothesis import given

from rules import GAMES
from tests.fuzzing import fuzz
from tests.rules.artdecko.tables import ended, holding, table
from tests.rules.records import bad_records, record_file


def some_bad_records():
    """Gathered first, since hypothesis cannot drive a test that waits for the bot."""
    files = [record_file(players=10**400), record_file(seed=-(10**4299))]

    @fuzz(50)
    @given(bad_records)
    def gather(file):
        files.append(file)

    gather()
    return files


async def test_any_file(world, ann):
    opened = 0
    for file in some_bad_records():
        if refusal := await ann.slash("game import", file=("game.json", file)):
            assert refusal.text
            assert world.sql("SELECT count(*) FROM tables") == [(opened,)]
            continue
        opened += 1
        while "Add computer" in world.post().labels:
            await ann.press(world.post(), "Add computer")
        await ann.press(world.post(), "Start")
        await ann.press(await ann.slash("game end"), "End the game")
        assert (await ann.slash("game export")).picture
    assert opened


async def test_a_person_with_no_cards_ends_their_turn(world, ann, bob, monkeypatch):
    """A record's own edition can leave a player so."""
    state = ended(holding(table(players=2), 2, "", ""))
    monkeypatch.setattr(GAMES["artdecko"], "start", lambda _: state)
    await world.start("artdecko", [ann, bob])
    assert world.mover() is bob
    for command in ("hand", "board", "score", "odds"):
        assert await bob.slash(command)
    assert await world.play_on(turns=4) == 4
