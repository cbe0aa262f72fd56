"""How the computer plays each game."""

from collections.abc import Mapping
from typing import Any

from opponents import artdecko, trucks
from opponents.strategy import Strategy

STRATEGIES: Mapping[str, Strategy[Any, Any]] = {
    "zooloretto": trucks.STRATEGY,
    "aquaretto": trucks.STRATEGY,
    "combined": trucks.STRATEGY,
    "artdecko": artdecko.STRATEGY,
}
