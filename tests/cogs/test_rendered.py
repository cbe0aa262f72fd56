from cogs.rendering.rendered import RenderedMessage
from render.messages.actions import SetGame
from render.messages.message import Message, Select, SelectOption


async def test_a_lists_title_has_the_150_characters_that_discord_allows():
    rows = [Select("x" * size, [SelectOption(SetGame(size, "a"), "A")]) for size in (150, 151)]
    lists = RenderedMessage(Message("", rows=rows), None).to_send()["view"].children
    assert [one.placeholder for one in lists] == ["x" * 150, "x" * 149 + "…"]
