"""What a player's boards and purse are worth: their score, and their hopes."""

from functools import cache, partial

from opponents.trucks.outlook import Outlook
from opponents.trucks.park import park_hopes
from opponents.trucks.zoo import zoo_hopes
from rules.trucks.position import Player, View
from rules.trucks.score import score


class Judge:
    """Serves one decision, during which the outlook stays the same and boards recur."""

    def __init__(self, view: View) -> None:
        self.outlook = Outlook(view)
        self._manager_covers_stalls = view.position.manager_covers_stalls
        self.zoo_hopes = cache(partial(zoo_hopes, outlook=self.outlook))
        self.park_hopes = cache(partial(park_hopes, outlook=self.outlook))
        self.worth = cache(self._worth)

    def _worth(self, player: Player) -> float:
        """In points. In the last round this is the score, and a little for the tie-break."""
        return (
            score(player, self._manager_covers_stalls).total
            + self.outlook.purse(player.coins)
            + (self.zoo_hopes(player.zoo) if player.zoo else 0.0)
            + (self.park_hopes(player.park) if player.park else 0.0)
        )
