"""What is labelled and fitted in each round. To train further, add a round."""

from pathlib import Path
from typing import NamedTuple

FOLDER = Path.home() / ".cache/tengen"


class Round(NamedTuple):
    # Each cycle labels one shard for every entry of `boards`.
    cycles: int
    steps: int
    # A share of the full learning rate.
    rate: float
    # It is fitted to the labels from this round on.
    first_round: int = 1


class Shard(NamedTuple):
    seed: int
    lines: int
    games: int
    teacher: str
    # The round whose weights play the games. Without one, the teacher plays them.
    student: int | None


ROUNDS = [
    Round(cycles=6, steps=1_000, rate=1.0),
    Round(cycles=1, steps=5_000, rate=0.7),
    Round(cycles=5, steps=11_000, rate=0.5),
    Round(cycles=10, steps=14_000, rate=0.4, first_round=4),
]

# Never fitted to.
TEST = [Shard(1_000_000 + lines, lines, 12_000 // lines**2, "b10", 2) for lines in (9, 13, 19)]


def boards(cycle: int, has_student: bool) -> list[tuple[int, int]]:
    """Sizes and numbers of games. The unusual sizes take turns."""
    if not has_student:
        return [(19, 16), (9, 80), (13, 24), (19, 16), (5 + 3 * cycle % 13, 16)]
    small, large = 2 + cycle % 6, (8, 15, 10, 17, 12, 14, 11, 16, 18)[cycle % 9]
    return [
        (19, 32),
        (9, 200),
        (19, 32),
        (13, 64),
        (19, 32),
        (small, 40),
        (large, 1500 // large**2),
    ]


def shards(number: int) -> list[Shard]:
    """A round's games are played by the weights of two rounds before, once there are any."""
    found: list[Shard] = []
    cycle, first = 0, 0
    for each, plan in enumerate(ROUNDS[:number], 1):
        student, first = each - 2 if each > 2 else None, len(found)
        for _ in range(plan.cycles):
            for lines, games in boards(cycle, student is not None):
                found.append(
                    Shard(len(found) + 1, lines, games, "b10" if student else "b6", student)
                )
            cycle += 1
    return found[first:]
