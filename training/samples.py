"""Batches of labelled positions, from the files that `tengen-bench samples` writes."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import torch
from torch import Tensor

from model import CHANNELS

Records: TypeAlias = np.ndarray[Any, Any]

STEPS_OF_POLICY = 16
ILLEGAL = 255
# The planes of the last two moves. A set-up position has none, so some samples hide them.
RECENT = np.uint32(0b11 << 21)
FORGETTING = 0.1


class Batch(NamedTuple):
    planes: Tensor
    groups: Tensor
    # The teacher's view. An illegal move has a logarithm of minus infinity.
    log_policy: Tensor
    ownership: Tensor
    lead: Tensor
    komi: Tensor
    win_chance: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(tensor.to(device) for tensor in self))


def load(files: Iterable[Path]) -> dict[int, Records]:
    """The records for each size of board, which is the last part of a file's name."""
    parts = defaultdict(list)
    for file in sorted(files):
        lines = int(file.stem.rsplit("-", 1)[1])
        area = lines * lines
        fields = [("planes", "<u4", area), ("groups", "<u2", area), ("policy", "u1", area + 1)]
        fields += [("ownership", "i1", area), ("values", "<f4", 3)]
        parts[lines].append(np.fromfile(file, np.dtype([(n, t, (c,)) for n, t, c in fields])))
    return {lines: np.concatenate(records) for lines, records in parts.items()}


@cache
def symmetries(lines: int) -> Records:
    """Eight orders of the points, each followed by the pass."""
    square = np.arange(lines * lines).reshape(lines, lines)
    orders = [np.rot90(board, turns) for board in (square, square.T) for turns in range(4)]
    return np.stack([np.append(order, lines * lines) for order in orders])


def batch(records: Records, lines: int, random: np.random.Generator | None = None) -> Batch:
    """With `random`, each position is turned at random, and may lose its last moves."""
    count, area = len(records), lines * lines
    order = symmetries(lines)[random.integers(8, size=count) if random else np.zeros(count, int)]
    planes, groups, ownership = (
        np.take_along_axis(records[name], order[:, :-1], 1)
        for name in ("planes", "groups", "ownership")
    )
    if random:
        planes[random.random(count) < FORGETTING] &= ~RECENT
    bits = np.unpackbits(planes[..., None].view(np.uint8), 2, CHANNELS, "little")
    steps = torch.from_numpy(np.take_along_axis(records["policy"], order, 1))
    return Batch(
        torch.from_numpy(bits).float().reshape(count, lines, lines, CHANNELS),
        torch.from_numpy(groups + area * np.arange(count)[:, None]).flatten(),
        (steps / -STEPS_OF_POLICY).masked_fill(steps == ILLEGAL, -torch.inf),
        torch.from_numpy(ownership) / 127,
        *torch.from_numpy(records["values"].copy()).unbind(1),
    )
