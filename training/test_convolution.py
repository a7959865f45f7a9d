import unittest

import torch

from convolution import Fast, Plain
from model import CHANNELS


class Convolution(unittest.TestCase):
    def test_winograd_gives_the_values_and_gradients_of_pytorch(self):
        torch.manual_seed(1)
        for boards, lines in ((3, 2), (5, 9), (2, 12), (2, 19)):
            x, rest, slope = torch.randn(3, boards, lines, lines, CHANNELS)
            kernels = torch.randn(1, CHANNELS, 3, 3, CHANNELS) / 20
            given = [t.clone().requires_grad_() for t in (kernels, x, x[:, 0, 0], rest)]
            results = []
            for kind in (Plain, Fast):
                output = kind(given[0])(0, *given[1:])
                results.append((output, *torch.autograd.grad(output, given, slope)))
            torch.testing.assert_close(*results, atol=2e-3, rtol=1e-3)
