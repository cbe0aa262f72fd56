"""`/history`: a page of finished games, one of which is chosen."""

from functools import partial

from msgspec.structs import replace

from clubs.plain import HistoryPage, PastGame
from render.messages import actions
from render.messages.message import Button, Message, Row, Select, SelectOption
from render.messages.outcomes import looking_back, outcome_lines, scoreline
from render.messages.parts import AnyScene, league_game, scene_of
from render.messages.text import bold, escaped, lines, small
from render.pictures.result import result_picture
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import GAMES


def history(words: Words, page: HistoryPage, user_id: int, table_id: int = 0) -> Message:
    search = page.search
    here = actions.ShowHistory(search.person, search.rival, search.game, page.number)
    ways: list[Row] = [_pager(words, page, here, user_id), _game_filter(words, here)]
    if not page.games:
        return Message(lines(words("history-none"), small(words("history-private"))), rows=ways)
    scenes = [scene_of(words, game.snapshot) for game in page.games]
    ids = [game.snapshot.table.id for game in page.games]
    chosen = ids.index(table_id) if table_id in ids else 0
    entries, options = list[str](), []
    for index, (game, scene) in enumerate(zip(page.games, scenes, strict=True)):
        title = f"{page.first + index + 1}. {game_title(words, scene.game)}"
        entries += _entry(scene, game, title, is_chosen=index == chosen)
        action, emoji = replace(here, chosen=ids[index]), presenter_for(scene.game).emoji
        options.append(SelectOption(action, title, scoreline(scene), emoji, index == chosen))
    buttons = looking_back(words, page.games[chosen].snapshot.table)
    return Message(
        lines(_title(words, page), entries),
        result_picture(scenes[chosen]),
        [Select(words("history-choose"), options), buttons, *ways],
    )


def _title(words: Words, page: HistoryPage) -> str:
    name, rival, *_ = *map(bold, page.names), "", ""
    title = words("history-title", people=len(page.names), name=name, rival=rival, count=page.count)
    where = words("history-page", page=page.number + 1, pages=page.last + 1)
    return f"{title} · {where}" if page.last else title


def _entry(scene: AnyScene, game: PastGame, title: str, *, is_chosen: bool) -> list[str]:
    emoji, day = presenter_for(scene.game).emoji, f"<t:{int(game.finished_at)}:d>"
    facts = " · ".join(filter(None, (day, league_game(game.snapshot.table, game.league_name))))
    scores = f"🏆 {escaped(scoreline(scene))}"
    if not is_chosen:
        return [f"{emoji} {title} · {facts}", f"-# {scores}"]
    more = (f"-# {line}" for line in outcome_lines(scene.words, game.outcome))
    return [f"👉 **{title}** · {facts}", scores, *more]


def _pager(
    words: Words, page: HistoryPage, here: actions.ShowHistory, user_id: int
) -> list[Button]:
    whose = partial(actions.ShowHistory, game=here.game)
    if here.person:
        switch = Button(words("button-history-all"), whose(), "👥")
    else:
        switch = Button(words("button-history-own"), whose(user_id), "👤")
    if not page.last:
        return [switch]
    newer, older = replace(here, page=max(page.number - 1, 0)), replace(here, page=page.number + 1)
    return [
        Button(words("button-history-newer"), newer, "◀️", disabled=not page.number),
        Button(words("button-history-older"), older, "▶️", disabled=page.number == page.last),
        switch,
    ]


def _game_filter(words: Words, here: actions.ShowHistory) -> Select:
    labels = {"": (words("history-any-game"), "🎲")} | {
        name: (game_title(words, game), presenter_for(game).emoji) for name, game in GAMES.items()
    }
    options = [
        SelectOption(replace(here, game=name, page=0), label, "", emoji, name == here.game)
        for name, (label, emoji) in labels.items()
    ]
    return Select(words("lobby-choose-game"), options)
