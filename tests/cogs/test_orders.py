import random
import re

from tests.cogs.kit import LOOKING

USUAL = "Play the usual for me"


class Haggling(random.Random):
    """Dice for a player who keeps out of the way of others' plans."""

    def choice(self, controls):
        return super().choice([c for c in controls if "haggle" in f"{c.id} {c.value}"] or controls)


async def plan_at_random(person, shown, dice, gallery):
    """Each keeps to one gallery, so that few plans cross. Returns the sheet that follows."""
    shown = await person.press(shown, "Plan my next turn")
    while "You are planning" in shown.line:
        onward = [c for c in shown.controls if c.label != "Back"] or shown.controls
        keen = [c for c in onward if re.search(f"confirm|acquire g{gallery}", f"{c.id} {c.value}")]
        control = dice.choice(keen or [c for c in onward if "exhibit" in f"{c.value}"] or onward)
        ticks = [c for c in shown.controls if c.id == control.id]
        is_tick = (control.value or "").startswith("tick=")
        shown = await (person.tick(shown, ticks) if is_tick else person.press(shown, control))
    return shown


async def test_a_game_by_standing_orders_pings_only_for_calls(world, ann, bob):
    await world.start("combined", [ann, bob])
    await bob.press(await bob.press(world.post(), "Orders"), USUAL)
    await world.restart()
    await ann.press(await ann.slash("orders"), USUAL)
    calls, clicked, dice = [], None, random.Random(0)
    while mover := world.mover():
        assert "Your orders left this to you" in (await mover.slash("orders")).text
        calls += [mover.name] if mover is not clicked else []
        await world.play_turn(dice)
        clicked = mover
    last_post = [person.name for person in (ann, bob) if person is not clicked]
    assert [ping.name for ping in world.pings] == [*calls, *last_post]
    [(by_hand, by_order)] = world.sql("SELECT sum(NOT by_order), sum(by_order) FROM moves")
    assert by_order > 2 * by_hand > 0


async def test_art_decko_mostly_by_plans_pings_only_where_a_plan_stops(
    world, short_art_decko, ann, bob
):
    people = [ann, bob, world.person("Cleo")]
    await world.start("artdecko", people)
    dice, calls = random.Random(1), []
    while mover := world.mover():
        for gallery, other in enumerate(people, 1):
            sheet = await other.slash("orders")
            if "Plan my next turn" in sheet.labels and "Planned:" not in sheet.text:
                assert "Planned:" in (await plan_at_random(other, sheet, dice, gallery)).text
        await world.play_turn(Haggling(len(calls)))
        clicked = mover
        if (called := world.mover()) and called is not mover:
            calls.append(called.name)
            assert "Your orders left this to you" in (await called.slash("orders")).text
    last_post = [person.name for person in people if person is not clicked]
    assert [ping.name for ping in world.pings] == [*calls, *last_post]
    [(by_hand, by_order)] = world.sql("SELECT sum(NOT by_order), sum(by_order) FROM moves")
    assert by_order > by_hand
    assert calls


async def test_the_returning_player_sees_what_was_done_and_why_they_are_called(
    world, zoo, ann, bob
):
    rule = await bob.press(await bob.slash("orders"), "See or change the rule")
    rule = await bob.press(rule, "Take the truck for me")
    await bob.press(rule, USUAL)
    dice = random.Random(0)
    await world.draw_and_load()
    assert "📋 (by orders)" in world.post().text
    while world.mover() is ann:
        await world.play_turn(dice)
    assert "time to take" not in world.post().text
    first = next(c for c in world.post().controls if not c.id.startswith(LOOKING))
    await bob.press(world.post(), first)
    told = world.simulation.stored(world.channel.id).values()
    assert any(m.is_ephemeral and "time to take a truck" in m.content for m in told)


async def test_the_inbox_says_why_before_the_first_press_and_only_once(world, zoo, ann, bob):
    await bob.press(await bob.slash("orders"), USUAL)
    dice = random.Random(0)
    while world.mover() is ann:
        await world.play_turn(dice)
    turn = await bob.press(await bob.slash("games"), "Play")
    assert "Your orders left this to you" in turn.text
    await bob.press(turn, turn.controls[0])
    told = world.simulation.stored(world.channel.id).values()
    assert not any(message.content.startswith("📋 Your orders left") for message in told)


async def test_the_sheet_gives_the_gist_and_the_rule_is_one_press_away(world, zoo, bob):
    sheet = await bob.slash("orders")
    assert "takes a truck once one is good enough" in sheet.text
    assert "of equals" not in sheet.text
    rule = await bob.press(sheet, "See or change the rule")
    assert "of equals" in rule.text
    sheet = await bob.press(await bob.press(rule, "Take the truck for me"), "Back")
    assert "calls you once a truck is good enough" in sheet.text


async def test_the_call_for_a_poor_truck_is_stated_until_it_is_switched_off(world, zoo, bob):
    rule = await bob.press(await bob.slash("orders"), "See or change the rule")
    assert "could be left with it" in rule.text
    rule = await bob.press(rule, "Call for a poor truck")
    assert "could be left with it" not in rule.text
    assert "could be left with it" in (await bob.press(rule, "Call for a poor truck")).text


async def test_a_plan_is_told_as_its_preview_was(world, zoo, ann, bob):
    await world.draw_and_load()
    plan = await ann.press(await ann.slash("orders"), "Plan my next turn")
    preview = await ann.press(plan, "Take truck")
    [told] = [line for line in preview.text.splitlines() if line.startswith("You take truck 1")]
    sheet = await ann.press(preview, "Confirm")
    assert f"**Planned:** {told}\n" in sheet.text
    plan = await ann.press(sheet, "Plan my next turn")
    assert "**Planned:** Draw a tile.\n" in (await ann.press(plan, "Draw")).text


async def test_marks_are_set_by_two_lists(world, zoo, bob):
    rule = await bob.press(await bob.slash("orders"), "See or change the rule")
    coin = next(c for c in rule.controls if c.label == "Coin" and ":avoid:" in c.id)
    rule = await bob.tick(rule, [coin])
    assert "Avoided, −1 each: Coin" in rule.text
    assert "Avoided, −1 each: nothing" in (await bob.send(rule, coin.id, [])).text


async def test_the_usual_order_is_offered_again_when_a_turn_ends(world, zoo, ann, bob):
    await bob.press(await bob.press(await bob.slash("orders"), USUAL), "Cancel my orders")
    await world.draw_and_load()
    await bob.press(world.post(), "Draw")
    offer = await bob.press(world.post(), "Load truck")
    assert "Your standing order" in (await bob.press(offer, USUAL)).text


async def test_without_orders_the_button_still_catches_up(world, ann, bob, spectator):
    await ann.slash("game new")
    await ann.press(world.post(), "Turn orders off")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    await world.draw_and_load()
    await bob.press(world.post(), "Draw")
    sheet = await ann.press(world.post(), "Catch up")
    assert "Bob drew" in sheet.text
    assert sheet.labels == ["Play now"]
    assert "no seat" in (await spectator.press(world.post(), "Catch up")).text


async def test_play_now_is_called_from_the_sheet_and_answered_in_the_channel(world, zoo, ann, bob):
    told = await bob.press(await bob.press(world.post(), "Orders"), "Play now")
    assert "being called" in told.text
    call = world.posts()[-1]
    assert f"<@{ann.id}>: **Bob** has time" in call.text
    assert re.search(r"The call ends <t:\d+:f>", call.text)
    await ann.press(call, "I’m here")
    assert (call.now().text, call.now().labels) == ("⚡ Everyone came to play now.", [])
    assert "without pings" in world.live_post().text
    await world.wait(minutes=11)
    assert "back to the usual pace" in world.live_post().line


async def test_the_lobby_can_have_the_computer_play_at_a_deadline(world, ann, bob):
    await ann.slash("game new")
    await ann.press(world.post(), "Let the computer play at a deadline")
    await bob.press(world.post(), "Join")
    await ann.press(world.post(), "Start")
    assert "The computer takes over this turn" in world.post().text
    await world.wait(hours=25)
    assert world.live_post().line.startswith(f"<@{bob.id}>")
    await world.draw_and_load()
    assert "**Ann** missed the last deadline" in world.post().text
    assert "takes over this turn" not in world.post().text
    await world.draw_and_load()
    await world.draw_and_load()
    assert "The computer takes over this turn" in world.post().text
