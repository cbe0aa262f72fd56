"""`normal`'s judgement of boards, corrected by weights that were learned in self-play."""

import tomllib
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache, partial
from importlib import resources
from operator import mul
from statistics import fmean

from msgspec.structs import replace

from opponents.trucks.gains import Gains
from opponents.trucks.judge import Judge
from opponents.trucks.traits import (
    JointTraits,
    ParkTraits,
    PurseTraits,
    ZooTraits,
    joint_traits,
    park_traits,
    purse_traits,
    zoo_traits,
)
from rules.trucks.park import Park
from rules.trucks.position import RESERVE, Player, Position, View
from rules.trucks.tiles import AQUA, ZOO
from rules.trucks.zoo import Zoo

STAGES = (2.5, 8, 18)
"""Each trait has a weight for when this many tiles are still to come to each player."""
TRAITS: Mapping[str, tuple[str, ...]] = {
    "zoo": ZooTraits._fields,
    "park": ParkTraits._fields,
    "purse": PurseTraits._fields,
    "joint": JointTraits._fields,
}
WEIGHTS: Mapping[str, Mapping[str, Mapping[str, Sequence[float]]]] = tomllib.loads(
    resources.files(__package__).joinpath("weights.toml").read_text()
)


class Expert(Judge):
    def __init__(self, view: View) -> None:
        super().__init__(view)
        to_come = self.outlook.to_come
        self.stages = {
            "zoo": _blend(to_come.get(ZOO, 0)),
            "park": _blend(to_come.get(AQUA, 0)),
            "purse": _blend(max(to_come.values())),
            "joint": _blend(fmean(to_come.values())),
        }
        """How much each stage's weights count now."""
        self._players = len(view.position.players)
        self._weights = {
            part: [sum(map(mul, weights[name], self.stages[part])) for name in TRAITS[part]]
            for part, weights in WEIGHTS[table_for(self._players, len(to_come))].items()
        }
        self._zoo_traits = cache(self._of_zoo)
        self._park_traits = cache(self._of_park)
        self.gains = cache(partial(Gains, self))

    def traits(self, player: Player) -> dict[str, Sequence[float]]:
        zoo = self._zoo_traits(player.zoo) if player.zoo else None
        park = self._park_traits(player.park) if player.park else None
        traits: dict[str, Sequence[float]] = {
            "zoo": zoo or (),
            "park": park or (),
            "purse": purse_traits(player.coins, zoo, park),
        }
        if zoo and park and "joint" in self._weights:
            traits["joint"] = joint_traits(player.coins, zoo, park)
        return traits

    def _worth(self, player: Player) -> float:
        worth = super()._worth(player)
        if self.outlook.time:
            traits = self.traits(player)
            for part, weights in self._weights.items():
                worth += sum(map(mul, traits[part], weights))
        return worth

    def _of_zoo(self, zoo: Zoo) -> ZooTraits:
        return zoo_traits(zoo, self.zoo_hopes(zoo), self._players, self.outlook)

    def _of_park(self, park: Park) -> ParkTraits:
        return park_traits(park, self.park_hopes(park), self.outlook)


def table_for(players: int, piles: int) -> str:
    """The name of the weights that serve such a game."""
    if players == 2:
        return "duel"
    return "crowd" if piles == 1 else "combined"


def expert_for(view: View) -> Expert:
    """One expert serves a whole turn, a draw included, and so weighs each board only once."""
    position, piles, unseen = view.position, [*view.position.piles], [*view.unseen]
    for index, pile in enumerate(piles):
        if position.drawn and position.drawn.sort == pile.sort and pile.left >= RESERVE:
            piles[index] = replace(pile, left=pile.left + 1)
            unseen[index] = tuple(sorted((*unseen[index], position.drawn.tile)))
    bare = Position(
        players=(Player(0),) * len(position.players),
        trucks=(),
        piles=tuple(piles),
        manager_covers_stalls=position.manager_covers_stalls,
    )
    return _expert(View(bare, tuple(unseen)))


_expert = lru_cache(maxsize=2)(Expert)


def _blend(to_come: float) -> list[float]:
    """Shares of the two nearest stages. All weights fade out towards the last round."""
    shares = [0.0] * len(STAGES)
    for stage, (low, high) in enumerate(zip((0, *STAGES), STAGES, strict=False)):
        if to_come <= high:
            shares[stage] = (to_come - low) / (high - low)
            if stage:
                shares[stage - 1] = 1 - shares[stage]
            return shares
    return [*shares[:-1], 1.0]
