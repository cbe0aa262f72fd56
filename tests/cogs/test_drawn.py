from cogs.posting.drawn import Drawn
from render.messages.message import Message, Option, Press, Select, Verb


async def test_a_lists_title_has_the_150_characters_that_discord_allows():
    rows = [Select("x" * size, Press(Verb.GAME, size), [Option("a", "A")]) for size in (150, 151)]
    lists = Drawn(Message("", rows=rows), None).to_send()["view"].children
    assert [one.placeholder for one in lists] == ["x" * 150, "x" * 149 + "…"]
