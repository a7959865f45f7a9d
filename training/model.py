"""The network. `crates/network` is the same one in Rust."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from convolution import Plain

CHANNELS = 48
BLOCKS = 7
PLANES = 32
HIDDEN = 32
POOL_EVERY = 3
# This many channels are pooled over each group of stones.
SHARED = 16
# Inference cuts every activation off here.
CEILING = 32.0


class Outputs(NamedTuple):
    policy: Tensor
    # A flatter policy, only for training: it teaches more about the second-best moves.
    soft_policy: Tensor
    # Before tanh.
    ownership: Tensor
    lead: Tensor
    spread: Tensor
    # The mean square of the trunk, only for training.
    loudness: Tensor


def centred(kernels: Tensor) -> Tensor:
    """Past the first layer, an output's weights sum to zero, which stands in for batch norm."""
    return torch.cat([kernels[:1], kernels[1:] - kernels[1:].mean((2, 3, 4), keepdim=True)])


def over_board(rectified: Tensor) -> Tensor:
    largest = functional.max_pool2d(rectified.permute(0, 3, 1, 2), rectified.shape[1])
    return torch.cat([rectified.mean((1, 2)), largest.flatten(1)], 1)


def over_groups(rectified: Tensor, groups: Tensor) -> Tensor:
    """`groups` has, for each point of each board, the index of its group among all those points."""
    shared, rest = rectified.split([SHARED, CHANNELS - SHARED], 3)
    values = shared.reshape(-1, SHARED)
    sizes = torch.zeros_like(values[:, 0]).scatter_add(0, groups, torch.ones_like(values[:, 0]))
    index = groups[:, None].expand(-1, SHARED)
    totals = torch.zeros_like(values).scatter_add(0, index, values).index_select(0, groups)
    pooled = (totals * sizes[groups, None].rsqrt()).clamp(max=CEILING)
    return torch.cat([pooled.reshape(shared.shape), rest], 3)


class Model(nn.Module):
    def __init__(self, blocks: int = BLOCKS) -> None:
        super().__init__()
        self.blocks = blocks
        kernels = torch.randn(1 + 2 * blocks, CHANNELS, 3, 3, CHANNELS) * (2 / 9 / CHANNELS) ** 0.5
        # Each block starts by adding nothing, which lets a deep network do without batch norm.
        kernels[2::2] = 0
        kernels[0, ..., PLANES:] = 0
        self.kernels = nn.Parameter(centred(kernels))
        self.biases = nn.Parameter(torch.zeros(1 + 2 * blocks, CHANNELS))
        self.pooling = nn.ModuleList(
            nn.Linear(2 * CHANNELS, CHANNELS) for _ in range(blocks // POOL_EVERY)
        )
        self.point_head = nn.Linear(CHANNELS, 4)
        self.hidden = nn.Linear(3 * CHANNELS, HIDDEN)
        self.board_head = nn.Linear(HIDDEN, 4)
        for layer in (*self.pooling, self.point_head, self.board_head):
            for values in layer.parameters():
                nn.init.zeros_(values)

    def forward(self, planes: Tensor, groups: Tensor, convolve: Plain) -> Outputs:
        """`planes` has as many channels as the trunk, the spare ones zero."""
        biases = self.biases.unbind()
        trunk = convolve(0, planes, biases[0])
        for block in range(1, self.blocks + 1):
            inner, bias = convolve(2 * block - 1, trunk, biases[2 * block - 1]), biases[2 * block]
            if block % POOL_EVERY == 0:
                inner = inner.relu()
                bias = bias + self.pooling[block // POOL_EVERY - 1](over_board(inner))
                inner = over_groups(inner, groups)
            trunk = convolve(2 * block, inner, bias, trunk)
        loudness, trunk = trunk.square().mean(), trunk.relu()
        policy, ownership, correction, soft_policy = self.point_head(trunk).flatten(1, 2).unbind(2)
        pooled, largeness = over_board(trunk), (trunk.shape[1] - 13) / 6
        hidden = self.hidden(torch.cat([pooled, largeness * pooled[:, :CHANNELS]], 1)).relu()
        passing, shift, spread, soft_passing = self.board_head(hidden).unbind(1)
        # The cap lets the gradient through, or a spread that reached it would stay there.
        capped = spread - (spread - 4).relu().detach()
        return Outputs(
            policy=torch.cat([policy, passing[:, None]], 1),
            soft_policy=torch.cat([soft_policy, soft_passing[:, None]], 1),
            ownership=ownership,
            lead=(ownership.tanh() + correction / 16).sum(1) + 4 * shift,
            spread=0.8 + capped.exp(),
            loudness=loudness,
        )
