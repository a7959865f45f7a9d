"""The network's 3×3 layer: PyTorch's own on a GPU, and `winograd/` on a CPU, where it is faster."""

import ctypes
from functools import cache
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from tools import built

# Winograd's transform of a kernel, along one axis and then along both.
ALONG = torch.tensor([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
SQUARE = torch.kron(ALONG, ALONG)


@cache
def library() -> ctypes.CDLL:
    return ctypes.CDLL(str(built("tengen-winograd")))


def call(name: str, boards: Tensor, *tensors: Tensor | None) -> None:
    count, lines, _, channels = boards.shape
    assert channels == library().channels()
    assert all(t is None or (t.is_contiguous() and t.dtype == torch.float32) for t in tensors)
    pointers = [ctypes.c_void_p(None if t is None else t.data_ptr()) for t in tensors]
    getattr(library(), name)(ctypes.c_size_t(count), ctypes.c_size_t(lines), *pointers)


class Winograd(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, terms: Tensor, bias: Tensor, rest: Tensor | None) -> Tensor:
        output = torch.empty_like(x)
        call("forward", x, terms, x, bias, rest, output)
        ctx.save_for_backward(x, terms)
        ctx.has_rest = rest is not None
        return output

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        (x, terms), of_output = ctx.saved_tensors, gradients[0].contiguous()
        of_x, of_terms = torch.zeros_like(x), torch.zeros_like(terms)
        call("backward", x, terms.mT.contiguous(), x, of_output, of_terms, of_x)
        return of_x, of_terms, of_output.sum((1, 2)), of_output if ctx.has_rest else None


class Plain:
    """Layers whose kernels run by layer, output, row, column and input."""

    def __init__(self, kernels: Tensor) -> None:
        self.kernels = kernels.unbind()

    def __call__(self, layer: int, x: Tensor, bias: Tensor, rest: Tensor | None = None) -> Tensor:
        """Convolves the rectified boards, and adds `bias` and `rest`. Channels come last."""
        kernel = self.kernels[layer].permute(0, 3, 1, 2)
        output = functional.conv2d(x.relu().permute(0, 3, 1, 2), kernel, padding=1)
        output = output.permute(0, 2, 3, 1) + bias[..., None, None, :]
        return output if rest is None else output + rest


class Fast(Plain):
    def __init__(self, kernels: Tensor) -> None:
        layers, channels = kernels.shape[:2]
        by_place = kernels.permute(0, 2, 3, 4, 1).reshape(layers, 9, -1)
        self.kernels = (
            (SQUARE @ by_place).reshape(layers, 36, channels, channels).contiguous().unbind()
        )

    def __call__(self, layer: int, x: Tensor, bias: Tensor, rest: Tensor | None = None) -> Tensor:
        return Winograd.apply(x, self.kernels[layer], bias.expand(len(x), -1).contiguous(), rest)
