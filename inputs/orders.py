"""What a click on the sheet of orders asks for."""

from msgspec.structs import replace

from inputs import turns
from render import Words
from render.messages import actions
from rules.orders import StandingOrder
from tables.plain import Back, ByHand, Confirm, Panel, TurnInput


def adjusted(order: StandingOrder, action: actions.SetOrderRule) -> StandingOrder:
    match action.rule:
        case "enough":
            return replace(order, enough=max(action.value, 1))
        case "takes":
            return replace(order, takes=bool(action.value))
        case "last-round":
            return replace(order, calls_for_last_round=bool(action.value))
        case "coins":
            return replace(order, calls_for_coins=bool(action.value))
        case "poor":
            return replace(order, calls_for_poor_load=bool(action.value))
    return replace(order, marks={})


def plan_input(words: Words, at: Panel, action: actions.PlanStep) -> TurnInput | None:
    """None for what is not on offer."""
    match action.verb:
        case "choose":
            return turns.from_panel(words, at, action.key)
        case "tick":
            return turns.from_picker(words, at, action.key.split(","))
        case "back":
            return Back()
        case "by-hand":
            return ByHand()
        case "confirm":
            return Confirm()
