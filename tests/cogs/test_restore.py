"""What the players see after `turnpost restore`."""

import pytest

from db import back_up, restore


@pytest.mark.parametrize("repost", [True, False])
async def test_a_repost_calls_whoever_is_to_move_again(world, zoo, ann, bob, tmp_path, repost):
    over = world.new_channel("over")
    await world.start("zooloretto", [ann], computers=1, channel=over)
    await ann.press(await ann.slash("game end", over), "End")
    await world.draw_and_load()
    mover, database = world.mover(), world.settings.database
    back_up(database, tmp_path / "b.db")
    await world.draw_and_load()
    last = world.post(over)

    await world._stop()
    assert not database.with_name("turnpost.db-wal").exists()
    restore(tmp_path / "b.db", database, lambda _: None, repost=repost)
    world.pings.clear()
    await world.restart()

    assert [ping.name for ping in world.pings] == [mover.name] * repost
    assert (world.mover() is mover) == repost
    assert world.post(over).id == last.id
    if repost:
        assert await world.play_on(2) == 2
