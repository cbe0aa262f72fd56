"""Discord may send a suggestion's label in place of its value."""

import pytest

from inputs.names import table_number
from render.words import LANGUAGES
from rules import Refusal

SUGGESTED = {
    ("board", "player"): "",
    ("game end", "table"): "",
    ("rules", "topic"): "3",
    ("settings", "time_zone"): "ber",
    ("settings", "away_until"): "",
}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_label_is_answered_as_its_value_is(world, ann, bob, language):
    await world.start("zooloretto", [ann, bob], computers=1)
    ann.locale = language
    for (command, option), typed in SUGGESTED.items():
        offered = list((await ann.suggestions(command, option, typed)).items())
        assert offered, (command, option)
        for value, label in offered[:4]:
            by_value, by_label = [await ann.slash(command, **{option: x}) for x in (value, label)]
            assert (by_label.line, by_label.alt) == (by_value.line, by_value.alt), label
            assert by_label.text == by_value.text or command == "rules"  # it marks other lines


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_table_is_moved_and_resumed_by_its_label(world, zoo, ann, language):
    ann.locale, elsewhere = language, world.new_channel("elsewhere")
    [label] = (await ann.suggestions("game move", "table")).values()
    assert await ann.suggestions("game move", "table", label) == {"1": label}
    assert await ann.suggestions("game move", "table", "1") == {"1": label}
    await ann.slash("game move", elsewhere, table=label)
    await ann.slash("game pause", elsewhere)
    await ann.slash("game resume", table=label)
    assert world.mover(elsewhere) is ann


@pytest.mark.parametrize(
    "typed",
    ["12", " #12 ", "１２", "table 12", "Table 12, Zooloretto: R2, 7…", "第12桌《Art Decko》"],
)
def test_a_tables_number_as_people_type_it(typed):
    assert table_number(typed) == 12


@pytest.mark.parametrize("typed", ["", "Table", "R2", "1 2", "-1", "Table " + "9" * 19])
def test_what_has_no_tables_number_is_refused(typed):
    with pytest.raises(Refusal, match="which-table"):
        table_number(typed)


@pytest.mark.tuned(most_tables_suggested=2)
async def test_tables_are_searched_before_they_are_cut(world):
    mo = world.person("Mo", moderator=True)
    hosts = {"Jordan": "zooloretto", "Aidan": "zooloretto", "Dan": "zooloretto", "Ünal": "artdecko"}
    for name, game in hosts.items():
        await world.person(name).slash("game new", world.new_channel(name), game=game)
    for typed, found in (("", "12"), ("dan", "3"), ("4", "4"), ("üN", "4"), ("art dec", "4")):
        assert "".join(await mo.suggestions("game end", "table", typed)) == found
