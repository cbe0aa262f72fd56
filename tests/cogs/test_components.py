import discord

from cogs.rendering.components import Controls
from inputs.ids import write_id
from render.messages.actions import SetGame
from render.messages.message import Button, Select, SelectOption, Style

ACTION = SetGame(1, "a")


async def test_a_lists_title_has_the_150_characters_that_discord_allows():
    rows = [Select("x" * size, [SelectOption(SetGame(size, "a"), "A")]) for size in (150, 151)]
    sent = Controls(rows).to_components()
    assert [row["components"][0]["placeholder"] for row in sent] == ["x" * 150, "x" * 149 + "…"]


async def test_controls_go_out_as_the_items_of_discord_py_would():
    buttons = [Button("Go", ACTION, "🚚", Style.GO), Button("", ACTION, "◀️", disabled=True)]
    options = [SelectOption(ACTION, "A", "more", "🐼", chosen=True), SelectOption(ACTION, "B")]
    items = [
        discord.ui.Button(label="Go", emoji="🚚", style=discord.ButtonStyle.success),
        discord.ui.Button(emoji="◀️", disabled=True),
        select := discord.ui.Select(custom_id=write_id(ACTION, "#2"), min_values=0, max_values=2),
    ]
    items[0].custom_id = items[1].custom_id = write_id(ACTION)
    select.add_option(label="A", value="a", description="more", emoji="🐼", default=True)
    select.add_option(label="B", value="a")
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    expected = view.to_components()
    for unused in ("disabled", "required"):
        del expected[1]["components"][0][unused]
    assert Controls([buttons, [], Select("", options, 0, 2)]).to_components() == expected
