"""The file of weights, whose format is described in `crates/network/src/weights.rs`."""

import io
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor

from model import CHANNELS, PLANES, POOL_EVERY, Model

MAGIC = b"TGN\x01"
# The largest stored weight. Seven bits lose next to nothing in a kernel, and compress better.
LARGEST_IN_KERNEL = 63
LARGEST_IN_DENSE = 127


def layers(model: Model) -> Iterator[tuple[Tensor, Tensor]]:
    """Views of each layer's weights and biases, less what only training uses."""
    kernels, biases = model.kernels.data, model.biases.data
    yield kernels[0, ..., :PLANES], biases[0]
    for block in range(1, model.blocks + 1):
        yield kernels[2 * block - 1], biases[2 * block - 1]
        yield kernels[2 * block], biases[2 * block]
        if block % POOL_EVERY == 0:
            weights, bias = model.pooling[block // POOL_EVERY - 1].parameters()
            yield weights.data, bias.data
    yield model.point_head.weight.data[:3], model.point_head.bias.data[:3]
    yield model.hidden.weight.data, model.hidden.bias.data
    yield model.board_head.weight.data[:3], model.board_head.bias.data[:3]


def to_bytes(model: Model) -> bytes:
    parts = [MAGIC, bytes([CHANNELS, model.blocks])]
    for weights, biases in layers(model):
        largest = LARGEST_IN_KERNEL if weights.dim() > 2 else LARGEST_IN_DENSE
        rows = weights.flatten(1)
        scales = rows.abs().amax(1).clamp(min=1e-9) / largest
        parts += [values.numpy().astype("<f4").tobytes() for values in (scales, biases)]
        parts.append((rows / scales[:, None]).round().to(torch.int8).numpy().tobytes())
    return b"".join(parts)


def from_bytes(content: bytes) -> Model:
    file = io.BytesIO(content)
    if file.read(len(MAGIC) + 1) != MAGIC + bytes([CHANNELS]):
        raise ValueError(f"this is not a file of weights for {CHANNELS} channels")
    model = Model(file.read(1)[0])

    def read(kind: str, count: int) -> Tensor:
        return torch.tensor(np.frombuffer(file.read(count * np.dtype(kind).itemsize), kind))

    for weights, biases in layers(model):
        scales = read("<f4", len(biases))
        biases.copy_(read("<f4", len(biases)))
        rows = read("i1", weights.numel()).reshape(len(biases), -1)
        weights.copy_((rows * scales[:, None]).reshape(weights.shape))
    return model
