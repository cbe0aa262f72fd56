import pytest


async def test_games_lists_those_waiting_first_with_links(world, ann, bob):
    assert "no tables" in (await ann.slash("games")).text
    channels = [world.new_channel(f"table-{number}") for number in range(7)]
    for number, channel in enumerate(channels):
        await world.start("zooloretto", [ann, bob] if number == 4 else [bob, ann], channel=channel)

    page = await ann.slash("games")
    title, first, state, *_ = page.text.split("\n")
    assert title == "**You have 7 tables, and 1 is waiting for you**"
    assert first.endswith(f"/{channels[4].id}/{world.post(channels[4]).id}>)")
    assert "Your turn" in state
    assert (await ann.press(page, "Next")).text.count("Bob’s turn") == 2


async def test_notes_are_private_and_stay_text(world, zoo, ann, bob):
    await ann.slash("notes", add="Bob wants **pandas**")
    notes = await ann.slash("notes", add="@everyone '); DROP TABLE notes; --")
    assert notes.text.split("\n")[1] == r"Bob wants \*\*pandas\*\*"
    assert "@everyone" not in notes.text
    assert "Nothing yet" in (await bob.slash("notes")).text
    assert "at most 900" in (await ann.slash("notes", add="x" * 900)).text

    await ann.fill_in(notes, "Edit", "one\ntwo")
    assert (await ann.slash("notes")).text.split("\n")[1:] == ["one", "two"]


async def test_settings_are_kept_one_by_one(world, ann):
    assert "in the game’s channel" in (await ann.slash("settings")).text
    await ann.slash("settings", time_zone="new york", quiet_hours="22-8")
    await world.restart()
    text = (await ann.slash("settings", away_until="2026-01-05")).text
    assert all(part in text for part in (r"America/New\_York", "22:00–08:00", "January 5, 2026"))
    await world.wait(days=6)
    assert "January" not in (await ann.slash("settings")).text


async def test_zones_and_days_are_suggested(ann):
    assert list(await ann.suggestions("settings", "time_zone", "new yo")) == ["America/New_York"]
    assert list(await ann.suggestions("settings", "away_until", "january 31")) == ["2026-01-31"]
    assert await ann.suggestions("settings", "away_until", "february") == {}


@pytest.mark.parametrize(
    ("option", "typed", "complaint"),
    [
        ("time_zone", "../../etc/passwd", "not a time zone"),
        ("quiet_hours", "nights", "cannot be read"),
        ("quiet_hours", "25-3", "cannot be read"),
        ("quiet_hours", "8-8", "at most 16"),
        ("away_until", "01/02/2026", "cannot be read"),
        ("away_until", "2026-02-30", "cannot be read"),
        ("away_until", "2026-02-01", "at most 30 days"),
        ("away_until", "2025-12-31", "already passed"),
    ],
)
async def test_a_bad_setting_changes_nothing(ann, option, typed, complaint):
    before = (await ann.slash("settings")).text
    assert complaint in (await ann.slash("settings", reminders_by_dm=True, **{option: typed})).text
    assert (await ann.slash("settings")).text == before


async def test_a_country_suggests_its_zones_and_a_month_its_days(ann):
    assert "Asia/Kolkata" in await ann.suggestions("settings", "time_zone", "india")
    assert "more than one" in (await ann.slash("settings", time_zone="United States")).text
    assert list(await ann.suggestions("settings", "away_until", "Jan 17")) == ["2026-01-17"]


async def test_an_offset_is_shown_with_the_sign_that_was_typed(ann):
    assert "Time zone: UTC+1\n" in (await ann.slash("settings", time_zone="UTC+1")).text
