import discord


async def test_new_terms_are_agreed_to_on_the_lobby(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Rated")
    await ann.press(world.post(), "Live")
    assert "Bob has yet to agree" in (await ann.press(world.post(), "Start")).text
    [lobby] = world.posts()
    assert f"{bob.mention}: the terms have changed" in lobby.line
    assert "10 minutes a turn, rated" in lobby.line
    await bob.press(lobby, "Join or agree")
    await ann.press(world.post(), "Start")
    assert [ping.name for ping in world.pings] == ["Bob", "Ann"]
    assert world.mover() is ann


async def test_the_guest_of_a_banned_host_can_close_the_lobby(world, ann, bob):
    await ann.slash("game new")
    await bob.press(world.post(), "Join")
    world.guild.remove_member(ann.actor)
    await bob.press(await bob.slash("game end"), "Close the lobby")
    assert "called off" in world.post().text


async def test_a_game_cannot_be_moved_out_of_a_players_sight(world, zoo, ann, bob):
    hidden = {bob.actor: discord.PermissionOverwrite(view_channel=False)}
    secret = world.guild.create_text_channel("secret", overwrites=hidden)
    assert "Bob cannot see this channel" in (await ann.slash("game move", secret, table="1")).text
    assert world.posts(secret) == []
