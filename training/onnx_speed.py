"""Times the product's weights in ONNX Runtime, one position at a time on one thread.

It leaves the models in the given folder, for `end2end/tools/onnx-speed.js`.
"""

import argparse
import statistics
import timeit
from functools import partial
from pathlib import Path

import onnxruntime
import torch
from torch import Tensor, nn
from torch.nn import functional

import export
from convolution import Plain
from model import CEILING, CHANNELS, PLANES, POOL_EVERY, SHARED, Model
from tools import CRATE

EVALUATIONS = 20
ROUNDS = 15


class ChannelsFirst(nn.Module):
    """The same network in the layout, and with the operations, that ONNX Runtime optimises best."""

    def __init__(self, model: Model) -> None:
        super().__init__()
        self.model = model
        self.kernels = [kernel.permute(0, 3, 1, 2).contiguous() for kernel in model.kernels.data]
        self.kernels[0] = self.kernels[0][:, :PLANES].contiguous()
        self.biases = [bias.clone() for bias in model.biases.data]

    def convolve(self, layer: int, x: Tensor) -> Tensor:
        return functional.conv2d(x, self.kernels[layer], self.biases[layer], padding=1)

    def forward(self, planes: Tensor, sharing: Tensor) -> tuple[Tensor, Tensor]:
        """`sharing` is what each point adds to each other of its group."""
        model, trunk = self.model, self.convolve(0, planes)
        for block in range(1, model.blocks + 1):
            inner = self.convolve(2 * block - 1, trunk.relu()).relu()
            if block % POOL_EVERY == 0:
                shift = model.pooling[block // POOL_EVERY - 1](over_board(inner))
                shared, rest = inner.split([SHARED, CHANNELS - SHARED], 1)
                pooled = (shared.flatten(2) @ sharing).clamp(max=CEILING).reshape(shared.shape)
                inner, trunk = torch.cat([pooled, rest], 1), trunk + shift[..., None, None]
            trunk = trunk + self.convolve(2 * block, inner)
        trunk = trunk.relu()
        points = functional.conv2d(
            trunk, model.point_head.weight[..., None, None], model.point_head.bias
        )
        pooled, largeness = over_board(trunk), (planes.shape[2] - 13) / 6
        hidden = model.hidden(torch.cat([pooled, largeness * pooled[:, :CHANNELS]], 1)).relu()
        return points, model.board_head(hidden)


def over_board(x: Tensor) -> Tensor:
    pools = (functional.adaptive_avg_pool2d(x, 1), functional.adaptive_max_pool2d(x, 1))
    return torch.cat(pools, 1).flatten(1)


@torch.no_grad()
def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    model = export.from_bytes((CRATE / "weights.bin").read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    for lines in (9, 13, 19):
        planes = (torch.rand(1, PLANES, lines, lines) < 0.15).float()
        given = {"planes": planes, "sharing": torch.eye(lines * lines)}
        path = folder / f"{lines}.onnx"
        torch.onnx.export(
            ChannelsFirst(model), tuple(given.values()), path, input_names=list(given), dynamo=False
        )
        session = onnxruntime.InferenceSession(path, options)
        run = partial(session.run, None, {name: values.numpy() for name, values in given.items()})

        padded = functional.pad(planes.permute(0, 2, 3, 1), (0, CHANNELS - PLANES))
        policy = model(padded, torch.arange(lines * lines), Plain(model.kernels)).policy[0, :-1]
        torch.testing.assert_close(
            torch.tensor(run()[0][0, 0]).flatten(), policy, atol=0.01, rtol=0
        )
        seconds = statistics.median(timeit.repeat(run, number=EVALUATIONS, repeat=ROUNDS))
        print(f"{lines}×{lines}: {seconds / EVALUATIONS * 1e6:.0f} µs in ONNX Runtime")


if __name__ == "__main__":
    main()
