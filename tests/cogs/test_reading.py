"""Playing without pictures."""

import random
import re

import pytest
import regex

from render import Picture
from tests.cogs.learner import play_tutorial
from tests.cogs.test_review import finish

SIGNS = regex.compile(r"[\p{Extended_Pictographic}\p{Sm}\p{So}·--[<>−+]]", regex.V1)


@pytest.fixture
async def listener(ann):
    await ann.slash("settings", words_only=True)
    return ann


@pytest.fixture
def drawn(world, monkeypatch):
    """The alt text of every picture drawn from now on."""
    alts, blank = [], Picture.png

    def png(picture):
        alts.append(picture.alt)
        return blank(picture)

    monkeypatch.setattr(Picture, "png", png)
    return alts


async def read_on(person, page):
    texts = [page.text]
    while "Next page" in page.labels:
        page = await person.press(page, "Next page")
        texts.append(page.text)
    return "\n".join(texts)


async def hear_the_table(person):
    """By typing alone."""
    texts = [(await person.slash("board")).text]
    if more := re.search(r"page 1 of (\d+)\.$", texts[0]):
        texts += [(await person.slash("board", page=n + 1)).text for n in range(1, int(more[1]))]
    return "\n".join(texts)


def headings(text):
    return re.findall(r"^### (.*)", text, re.MULTILINE)


def private_files(world):
    messages = world.simulation.stored(world.channel.id).values()
    return [m.attachments for m in messages if m.is_ephemeral and m.attachments]


def choose(dice, heard, offered):
    """Any suggestion, though what the table said must have prepared the listener for it."""
    moves = [move for move in offered if move != "back"]
    verb = dice.choice(sorted({move.split()[0] for move in moves}))
    move = dice.choice([move for move in moves if move.split()[0] == verb])
    match move.split():
        case ["take", truck]:
            assert re.search(rf"Truck {truck} (carries|is full)", heard)
        case ["load", truck]:
            assert "waiting to be loaded" in heard
            assert re.search(rf"Truck {truck} .*room for", heard)
        case ["acquire", gallery, _] if gallery != "bank":
            assert f"Gallery {gallery[1]} charges" in heard
        case ["exhibit", hall, *_]:
            assert f"Hall {hall[1]} charges" in heard
    return move


@pytest.mark.parametrize("game", ["zooloretto", "aquaretto", "artdecko"])
async def test_a_whole_game_from_words_and_typed_moves_alone(world, listener, game):
    await listener.slash("game new", game=game)
    await listener.press(world.post(), "Add computer")
    for _ in range(2):  # from normal, by way of hard, to easy
        await listener.press(world.post(), "Gizmo")
    assert "(easy)" in world.post().text
    await listener.press(world.post(), "Start")
    dice, heard, verbs = random.Random(1), "", set()

    for _ in range(2000):
        if not heard:
            heard = await hear_the_table(listener)
            assert not SIGNS.search(heard), heard
            if "The game is over" in heard:
                break
            assert "It is your turn." in heard
        offered = await listener.suggestions("move", "move")
        move = choose(dice, heard, offered)
        verbs.add(move.split()[0])
        before = len(world.simulation.stored(world.channel.id))
        await listener.slash("move", move=move)
        replies = [*world.simulation.stored(world.channel.id).values()][before:]
        heard = "\n".join(reply.content for reply in replies if reply.is_ephemeral)
        assert "❗" not in heard
        heard = "" if "Your turn is played" in heard else heard

    assert re.search(r"The game is over, and .* (has won|share the win)", heard)
    assert "confirm" in verbs
    assert private_files(world) == []


async def test_anyone_can_turn_to_words_and_back(world, zoo, bob):
    await world.draw_and_load()
    board = await bob.slash("board")
    page = await bob.press(board, "Read in words")
    assert (page.id, page.alt) == (board.id, None)
    assert headings(await read_on(bob, page)) == [
        *("Zooloretto", "What just happened", "The trucks in round 1"),
        *("The players, in order of play", "Your zoo", "Ann’s zoo", "Good to know"),
    ]
    assert re.search(r"It is your turn\.\n(.*\n)+Ann loaded .* on truck 1\.", page.text)
    assert "Draw a tile" in page.labels

    hers = await bob.press(page, "Ann")
    assert headings(hers.text)[1:] == ["Ann’s zoo"]
    again = await bob.press(hers, "Show pictures")
    assert (again.id, again.line) == (board.id, "**Ann**")
    assert again.alt


async def test_a_hand_is_read_to_its_owner_alone(world, ann, bob, spectator):
    await world.start("artdecko", [ann, bob])
    hand = await ann.slash("hand")
    page = await ann.press(hand, "Read in words")
    assert headings(page.text) == ["Your hand", "Your deck and discard pile"]
    assert (await ann.press(page, "Show pictures")).text == hand.text

    refused = await spectator.send(world.post(), hand.control("Read in words").id)
    assert refused.text == (await spectator.slash("hand")).text
    public = await spectator.press(await spectator.slash("board"), "Read in words")
    assert "You" not in await read_on(spectator, public)


@pytest.mark.parametrize("game", ["combined", "artdecko"])
async def test_no_private_reply_draws_a_picture(world, listener, bob, game, drawn):
    await world.start(game, [listener, bob])
    await world.restart()
    post = world.post()
    assert post.alt
    drawn.clear()

    commands = ("board", "hand", "replay", "rules", "hint")
    replies = [await listener.slash(command) for command in commands]
    replies += [await listener.press(post, b) for b in ("Boards", "Hand") if b in post.labels]
    assert (drawn, private_files(world)) == ([], [])
    assert "Show pictures" not in replies[0].labels
    assert "Ann" in replies[2].text.partition("### In place of the picture")[2]

    await listener.slash("settings", words_only=False)
    assert (await listener.slash("board")).alt


async def test_replies_that_never_had_a_picture_lose_their_signs_too(world, listener, bob):
    await world.start("artdecko", [listener, bob])
    await world.play_on(4)
    for command, sign in (("odds", "▰"), ("log", "×"), ("score", "×")):
        assert sign in (await bob.slash(command)).text
        assert sign not in (await listener.slash(command)).text


async def test_a_button_whose_words_begin_like_a_move_can_be_typed(world, ann, bob):
    await world.start("artdecko", [ann, bob])
    mover = world.mover()
    for _ in range(2):
        haggle = next(iter(await mover.suggestions("move", "move", "haggle")))
        panel = await mover.slash("move", move=haggle)
    await mover.slash("move", move=panel.control("End turn: keep").label)
    assert world.mover() is not mover


@pytest.mark.tuned(review_decisions=0)
async def test_a_review_comes_in_words(world, listener, bob):
    await finish(world, listener, bob)
    chart = (await listener.press(world.post(), "Review")).now()
    assert "chart of the scores" in chart.text
    assert private_files(world) == []


async def test_the_tutorial_comes_in_words(world, listener, drawn):
    pages = await play_tutorial(listener, "aquaretto")
    assert any("### Your park" in page.text for page in pages)
    assert drawn == []


async def test_a_typed_draw_is_answered_with_the_tile_and_the_trucks(world, listener, bob):
    await world.start("zooloretto", [listener, bob])
    text = (await listener.slash("move", move="draw")).text
    [tile] = re.findall(r"You drew (.*?)\.", text)
    assert f"Ann drew {tile}" in world.post().text
    assert headings(text) == ["The trucks in round 1", "Your zoo"]
    played = await listener.slash("move", move="load 1")
    assert played.text == f"Your turn is played.\nAnn loaded {tile} on truck 1."


async def test_placing_by_hand_and_back_can_be_typed(world, listener, bob):
    await world.start("aquaretto", [listener, bob])
    for _ in range(2):
        await world.draw_and_load()
    preview = await listener.slash("move", move="take 1")
    assert "It covers" in preview.text
    offered = [*await listener.suggestions("move", "move")]
    assert (len(offered), offered[:2], offered[-1]) == (25, ["confirm", "by hand"], "back")

    step = await listener.slash("move", move="By  hand")
    assert "Still to be placed" in step.text
    letter = re.search(r"(\w) is k11\.", step.text)[1]
    assert step.control(letter).value == "k11"
    put, *_ = await listener.suggestions("move", "move", "k11")
    assert "It covers k11," in (await listener.slash("move", move=put)).text
    assert (await listener.slash("move", move="back")).text == step.text


async def test_no_kind_of_move_is_crowded_out_of_the_suggestions(world, ann, bob):
    await world.start("combined", [ann, bob])
    offered = await ann.suggestions("move", "move")
    assert len(offered) == 25
    assert [*offered][:2] == ["draw zoo", "draw aqua"]
    assert {len(move.split()) - 1 for move in offered if move.startswith("build")} == {3, 4}
    assert not SIGNS.search(" ".join(offered.values()))
    assert await ann.suggestions("move", "move", "large")


async def test_every_way_to_end_a_turn_can_be_suggested(world, ann, bob):
    await world.start("artdecko", [ann, bob])
    offered = await ann.suggestions("move", "move")
    assert {"acquire", "haggle"} <= {move.split()[0] for move in offered}
    assert not SIGNS.search(" ".join(offered.values()))
    assert not any(label.endswith("…") for label in offered.values())
    for _ in range(2):
        await ann.slash("move", move=next(iter(await ann.suggestions("move", "move", "haggle"))))

    panel = await ann.press(world.post(), "Play my turn")
    hand = [control.value.partition(".")[0] for control in panel.controls if control.several]
    assert len(await ann.suggestions("move", "move", "end")) == 25
    for count in range(len(hand) + 1):
        move = " ".join(["end", *hand[:count]])
        assert next(iter(await ann.suggestions("move", "move", move))) == move
    assert "New in hand" in (await ann.slash("move", move=move)).text


@pytest.mark.parametrize("key", ["table=99", "9", "x=1", ""])
async def test_a_page_that_is_gone_gives_another(world, zoo, ann, key):
    assert headings((await ann.send(world.post(), f"tp:read:1:0:{key}")).text)


async def test_a_mirror_shows_the_public_view_of_its_game(world, spectator):
    host, guest = world.person("Ann", moderator=True), world.person("Bob")
    mirror, elsewhere = world.new_channel("mirror"), world.new_channel("elsewhere")
    await world.start("artdecko", [host, guest])
    await host.slash("watch", channel=mirror)

    board = await host.slash("board", mirror)
    assert "**Ann**’s turn" in board.text
    text = await read_on(host, await host.press(board, "Read in words"))
    assert "Ann’s collection" in text
    assert "Your hand" not in text
    assert "/game new" in (await spectator.slash("board", elsewhere)).text

    await world.simulation.hide_channel(world.channel.id, spectator.id)
    board = await spectator.slash("board", mirror)
    await host.press(await host.slash("watch"), "Stop")
    assert (await spectator.press(board, "Read in words")).text == "That game is not known here."
