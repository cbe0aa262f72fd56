"""A player's private sheet: what has happened, and what is to be done when their turn comes."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from render.messages import actions, panel
from render.messages.layout import with_actions
from render.messages.message import Button, Message, Row, Select, SelectOption, Style
from render.messages.parts import AnyScene, scene_of, seat_name, story, switch_button
from render.messages.text import bold, escaped, latest_that_fit, lines, small
from render.presenter import OrderWords
from render.shelf import presenter_for
from render.terms import game_title
from render.words import Words
from rules import Refusal
from rules.orders import AVOIDED, WANTED
from tables.plain import Deputy, OrderSheet, PlanPanel, Reason, Table

_MOST_TOLD = 12
_ENOUGH = (1, 2, 3)


def sheet(words: Words, own: OrderSheet) -> Message:
    scene, table = scene_of(words, own.snapshot), own.snapshot.table
    title = bold(words("orders-title", game=game_title(words, table.game)))
    after = [_whose_turn(scene, table), called(words, own.called), *_in_force(scene, own)]
    told = story(scene, table, own.snapshot.turns)
    more, since = small(words("post-more-in-log")), words("orders-since")
    shown = latest_that_fit(told[-_MOST_TOLD:], beside=(title, since, more, *after))
    news = [since, more if len(shown) < len(told) else "", *shown] if told else []
    rows = [row for row in (_giving(words, own), _more(words, own)) if row]
    return Message(lines(title, news, after), rows=rows, has_signs=True)


def rule_sheet(words: Words, own: OrderSheet) -> Message:
    """For changing the standing order, and the marks that a planned truck may gain."""
    scene, table, usual = scene_of(words, own.snapshot), own.snapshot.table, own.usual
    said = presenter_for(table.game).orders
    if said is None or not table.allows_orders:
        return sheet(words, own)

    def switch(label: str, on: bool, rule: actions.OrderRule) -> Button:
        action = actions.SetOrderRule(table.id, rule, int(not on))
        return switch_button(words, label, action, on=on)

    following = _ENOUGH[usual.enough % len(_ENOUGH)]
    enough = actions.SetOrderRule(table.id, "enough", following)
    refit = Button(words("button-order-refit"), actions.SetOrderRule(table.id, "marks", 0))
    rows: list[Row] = [
        _marker(scene, own, said, WANTED),
        _marker(scene, own, said, AVOIDED),
        [
            Button(words("button-order-enough", enough=usual.enough), enough),
            switch(words("order-takes"), usual.takes, "takes"),
            switch(words("order-for-round"), own.for_round, "round"),
        ],
        [
            switch(words("order-calls-last-round"), usual.calls_for_last_round, "last-round"),
            switch(words("order-calls-coins"), usual.calls_for_coins, "coins"),
            switch(words("order-calls-poor"), _calls_for_poor_load(scene, own), "poor"),
            *([refit] if usual.marks else []),
        ],
        [
            *([] if own.deputy is Deputy.RULE else [_give_button(words, table)]),
            Button(words("button-back"), actions.ShowOrders(table.id), "↩️"),
        ],
    ]
    text = lines(
        bold(words("orders-rule-title")),
        rule_in_words(scene, own),
        small(words("orders-marks-hint")),
    )
    return Message(text, rows=rows)


def planning(words: Words, at: PlanPanel, refusal: Refusal | None = None) -> Message:
    """The panel of a real turn, with controls that lead to the plan."""
    table = at.panel.table
    shown = (
        panel.refused(words, at.panel, refusal, offers_restart=False)
        if refusal
        else panel.panel(words, at.panel)
    )
    rows = with_actions(shown.rows, partial(_as_plan_step, table.id, at.step))
    if at.panel.opened_by is None and at.panel.preview is None:
        rows.append([Button(words("button-back"), actions.ShowOrders(table.id), "↩️")])
    return replace(shown, text=lines(f"📋 {words('orders-planning')}", shown.text), rows=rows)


def called(words: Words, reason: Reason | None) -> str:
    if reason is None:
        return ""
    why = escaped(words.refusal(Refusal(reason.code, **reason.values)))
    return f"📋 {words('orders-called', why=why)}"


def offered_again(words: Words, table: Table) -> Message:
    more = Button(words("button-orders"), actions.ShowOrders(table.id), "📋")
    return Message(words("move-played"), rows=[[_give_button(words, table), more]])


def _whose_turn(scene: AnyScene, table: Table) -> str:
    if table.mover is None or not table.is_running:
        return scene.words("games-paused" if table.paused else "games-shelved")
    if table.mover == scene.viewer:
        return bold(scene.words("games-your-turn"))
    return scene.words("games-their-turn", name=bold(seat_name(table, table.mover)))


def _in_force(scene: AnyScene, own: OrderSheet) -> Iterator[str]:
    words, table = scene.words, own.snapshot.table
    if not table.allows_orders:
        yield small(words("refusal-orders-are-off"))
        return
    if own.plan:
        yield f"✅ {bold(words('orders-plan'))} {escaped(_plan_in_words(scene, own))}"
        yield small(words(f"orders-plan-holds-{'marked' if table.game.routine else 'priced'}"))
    if own.deputy is Deputy.COMPUTER:
        yield f"✅ {bold(words('orders-by-computer'))}"
        yield words("orders-computer-rule")
        yield _calls(scene, own, by_rule=False)
    elif table.game.routine:
        title = words("orders-standing" if own.deputy else "orders-usual")
        yield f"{'✅' if own.deputy else '⬜'} {bold(title)}"
        yield words("orders-gist", takes=int(own.usual.takes))
        yield from _marks(scene, own)
        yield small(_calls(scene, own))
    elif not own.plan:
        yield words("orders-none" if own.can_plan else "orders-none-yet")
    yield small(words("orders-are-private"))


def _plan_in_words(scene: AnyScene, own: OrderSheet) -> str:
    """As its preview told it. A last move that reveals something can only be named."""
    game, presenter, words = scene.game, presenter_for(scene.game), scene.words
    then, last = replace(scene, view=own.foreseen, events=(), unconfirmed=True), ""
    assert scene.viewer is not None
    for move in own.plan:
        if game.reveals(then.guess, move):
            last = words("orders-plan-last", move=presenter.name_move(then, move))
            break
        _, events = game.apply(then.guess, move)
        then = replace(then.after(move), events=(*then.events, *events))
    told = presenter.tell(then, scene.viewer, then.events) if then.events else ""
    return words.sentences(filter(None, (told, last)))


def rule_in_words(scene: AnyScene, own: OrderSheet) -> Iterator[str]:
    said = presenter_for(scene.game).orders
    assert said is not None
    yield from _marks(scene, own)
    yield from said.rule(scene, own.usual)
    yield _calls(scene, own)


def _marks(scene: AnyScene, own: OrderSheet) -> Iterator[str]:
    words, said = scene.words, presenter_for(scene.game).orders
    assert said is not None
    for key, mark in (("orders-wanted", WANTED), ("orders-avoided", AVOIDED)):
        kinds = [said.kind(words, kind).label for kind in _marked(scene, own, mark)]
        yield words(key, kinds=words.commas(kinds) or words("orders-nothing"))


def _calls(scene: AnyScene, own: OrderSheet, *, by_rule: bool = True) -> str:
    said = presenter_for(scene.game).orders
    assert said is not None
    assert scene.game.routine is not None
    words, coins = scene.words, scene.game.routine.coins_to_spend(scene.view)
    calls = (
        words("orders-calls-last-round") if own.usual.calls_for_last_round else "",
        words("orders-calls-coins", coins=coins) if own.usual.calls_for_coins else "",
        said.poor_load(scene) if by_rule and _calls_for_poor_load(scene, own) else "",
    )
    return words.sentences(filter(None, (words("orders-lasts", round=int(own.for_round)), *calls)))


def _calls_for_poor_load(scene: AnyScene, own: OrderSheet) -> bool:
    assert scene.game.routine is not None
    return scene.game.routine.calls_for_poor_load(scene.view, own.usual)


def _marked(scene: AnyScene, own: OrderSheet, mark: int | None) -> Sequence[str]:
    assert scene.game.routine is not None
    marks = scene.game.routine.marks(scene.view, scene.viewer or 0, own.usual)
    return [kind for kind, given in marks.items() if mark in (None, given)]


def _marker(scene: AnyScene, own: OrderSheet, said: OrderWords, mark: int) -> Select:
    kind_of = actions.MarkWanted if mark == WANTED else actions.MarkAvoided
    chosen, table = _marked(scene, own, mark), own.snapshot.table
    options = [
        SelectOption(kind_of(table.id, (c.key,)), c.label, emoji=c.emoji, chosen=c.key in chosen)
        for c in (said.kind(scene.words, kind) for kind in _marked(scene, own, None))
    ]
    title = scene.words("orders-choose-wanted" if mark == WANTED else "orders-choose-avoided")
    return Select(title, options, least=0, most=len(options))


def _giving(words: Words, own: OrderSheet) -> list[Button]:
    table, buttons = own.snapshot.table, []
    if not table.allows_orders:
        return []
    if table.game.routine:
        buttons += [] if own.deputy is Deputy.RULE else [_give_button(words, table)]
        buttons.append(
            Button(words("button-order-change"), actions.ShowOrders(table.id, "rule"), "✏️")
        )
    if own.can_plan:
        style = Style.PLAIN if table.game.routine else Style.PRIMARY
        buttons.append(Button(words("button-order-plan"), actions.BeginPlan(table.id), "🗒️", style))
    if table.game.routine and table.hints and own.deputy is not Deputy.COMPUTER:
        computer = actions.GiveOrder(table.id, Deputy.COMPUTER)
        buttons.append(Button(words("button-order-computer"), computer, "🤖"))
    if own.deputy or own.plan:
        cancel = actions.CancelOrders(table.id)
        buttons.append(Button(words("button-order-cancel"), cancel, style=Style.DANGER))
    return buttons


def _more(words: Words, own: OrderSheet) -> list[Button]:
    table, buttons = own.snapshot.table, []
    if table.is_running and table.mover == own.snapshot.viewer:
        go_on = actions.ContinueTurn(table.id)
        buttons.append(Button(words("button-continue"), go_on, "▶️", Style.PRIMARY))
    if table.can_be_called and table.gathering is None:
        buttons.append(Button(words("button-call"), actions.CallTable(table.id), "⚡"))
    return buttons


def _give_button(words: Words, table: Table) -> Button:
    return Button(
        words("button-order-give"), actions.GiveOrder(table.id, Deputy.RULE), "✔️", Style.GO
    )


def _as_plan_step(table: int, step: int, action: actions.Action) -> actions.PlanStep:
    match action:
        case actions.ChooseStep(choice=choice):
            return actions.PlanStep(table, step, "choose", choice)
        case actions.TickItems(items=[item]):
            return actions.PlanStep(table, step, "tick", item)
        case actions.ConfirmTurn():
            return actions.PlanStep(table, step, "confirm")
        case actions.GoByHand():
            return actions.PlanStep(table, step, "by-hand")
    return actions.PlanStep(table, step, "back")
