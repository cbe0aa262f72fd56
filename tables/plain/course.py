"""How a game has gone so far, by what anyone may know."""

from dataclasses import dataclass

from rules import Score, Seat


@dataclass(frozen=True)
class Course:
    scores: tuple[tuple[Score, ...], ...]
    """Each seat's, at the start and after every turn."""
    round_ends: tuple[int, ...]
    """For each finished round, how many turns had been played by then."""

    @property
    def totals(self) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(score.total for score in row) for row in self.scores)

    def until(self, rounds: int) -> "Course":
        ends = self.round_ends[:rounds]
        return Course(self.scores[: ends[-1] + 1 if ends else 1], ends)

    def after(self, rounds: int) -> tuple[Score, ...]:
        return self.until(rounds).scores[-1]

    def leaders(self, rounds: int) -> list[Seat]:
        totals = [score.total for score in self.after(rounds)]
        return [seat for seat, total in enumerate(totals, 1) if total == max(totals)]

    @property
    def has_new_leader(self) -> bool:
        """Whether the last round left someone alone in front who was not so before it."""
        rounds = len(self.round_ends)
        leaders = self.leaders(rounds)
        return rounds > 0 and len(leaders) == 1 and leaders != self.leaders(rounds - 1)
