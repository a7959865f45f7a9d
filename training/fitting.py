"""Fits the network to the teacher's labels."""

import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from tqdm import tqdm

from convolution import Fast, Plain
from model import Model, Outputs, centred
from samples import Batch, Records, batch

# A step has this many parts, each of one size of board and about this many points.
PARTS = 2
POINTS_A_PART = 9_000
MOST_BOARDS_A_PART = 96

KERNEL_RATE = 0.035
# The second layer of a block learns this much more slowly, or the trunk would grow block by block.
BRANCH_SHARE = 0.2
OTHER_RATE = 0.002
KERNEL_DECAY = 0.1
MOMENTUM = 0.95
WARMING_STEPS = 60
# The rate falls to nothing over this last share of the steps.
COOLING = 0.7
SOFT_TEMPERATURE = 2.5
SECONDS_BETWEEN_SAVES = 60

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")
Convolutions = Fast if DEVICE.type == "cpu" else Plain


def surprise(logits: Tensor, log_policy: Tensor) -> Tensor:
    """The cross-entropy over the legal moves."""
    ours = logits.masked_fill(log_policy.isinf(), -1e4).log_softmax(1)
    return -(log_policy.softmax(1) * ours).sum(1).mean()


def loss(outputs: Outputs, truth: Batch) -> Tensor:
    chance = functional.binary_cross_entropy_with_logits
    return (
        surprise(outputs.policy, truth.log_policy)
        + surprise(outputs.soft_policy, truth.log_policy / SOFT_TEMPERATURE)
        + 16 * chance(2 * outputs.ownership, (1 + truth.ownership) / 2)
        + 0.03 * functional.smooth_l1_loss(outputs.lead, truth.lead, beta=3)
        # With the teacher's lead: the komi was chosen near it, so ours would only add noise.
        + 0.5 * chance((truth.lead - truth.komi) / outputs.spread, truth.win_chance)
        # Keeps the activations well within the range of the integers that play.
        + 0.015 * outputs.loudness
    )


def orthogonal(gradients: Tensor) -> Tensor:
    """Muon's step: each layer's gradient, with its singular values all brought near 1."""
    x = gradients.flatten(2)
    x = x / (x.norm(dim=(1, 2), keepdim=True) + 1e-7)
    for _ in range(5):
        square = x @ x.mT
        x = torch.baddbmm(x, 2.0315 * square @ square - 4.775 * square, x, beta=3.4445)
    return x.reshape(gradients.shape)


def fit(model: Model, data: dict[int, Records], steps: int, rate: float, checkpoint: Path) -> None:
    """Takes so many steps at a share `rate` of the full rate, going on from any `checkpoint`."""
    model.to(DEVICE)
    others = [values for values in model.parameters() if values is not model.kernels]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    velocity, done = torch.zeros_like(model.kernels), 0
    if checkpoint.exists():
        weights, moments, velocity, done = torch.load(checkpoint, DEVICE)
        model.load_state_dict(weights)
        adam.load_state_dict(moments)
    points = np.array([len(records) * lines**2 for lines, records in data.items()])
    saved = time.monotonic()
    for step in tqdm(range(done, steps), "Fitting", steps, initial=done, leave=False):
        random, convolve = np.random.default_rng([steps, step]), Convolutions(model.kernels)
        total = torch.zeros((), device=DEVICE)
        for lines in random.choice(list(data), PARTS, p=points / points.sum()):
            count = min(POINTS_A_PART // lines**2, MOST_BOARDS_A_PART)
            part = batch(random.choice(data[lines], count), lines, random).to(DEVICE)
            total = total + loss(model(part.planes, part.groups, convolve), part) / PARTS
        model.zero_grad()
        total.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 5.0)

        share = rate * min((step + 1) / WARMING_STEPS, 1, (1 - step / steps) / COOLING)
        adam.param_groups[0]["lr"] = OTHER_RATE * share
        adam.step()
        with torch.no_grad():
            assert model.kernels.grad is not None
            gradient = centred(model.kernels.grad)
            velocity.lerp_(gradient, 1 - MOMENTUM)
            direction = orthogonal(gradient.lerp(velocity, MOMENTUM))
            direction[2::2] *= BRANCH_SHARE
            model.kernels -= KERNEL_RATE * share * (direction + KERNEL_DECAY * model.kernels)
        if time.monotonic() - saved > SECONDS_BETWEEN_SAVES:
            save((model.state_dict(), adam.state_dict(), velocity, step + 1), checkpoint)
            saved = time.monotonic()
    model.cpu()


def save(state: object, path: Path) -> None:
    """Leaves the file whole or as it was, whenever the program is stopped."""
    unfinished = path.with_suffix(".unfinished")
    torch.save(state, unfinished)
    unfinished.replace(path)


@torch.no_grad()
def report(model: Model, records: Records, lines: int) -> str:
    """How near the network comes to the teacher on these positions."""
    parts, convolve = [], Fast(model.kernels)
    for start in range(0, len(records), 64):
        truth = batch(records[start : start + 64], lines)
        ours = model(truth.planes, truth.groups, convolve)
        policy = ours.policy.masked_fill(truth.log_policy.isinf(), -1e4).log_softmax(1)
        wanted = truth.log_policy.softmax(1)
        measures = [
            (policy.argmax(1) == wanted.argmax(1)).float(),
            functional.kl_div(policy, wanted, reduction="none").sum(1),
            (ours.ownership.tanh() - truth.ownership).square().mean(1),
            (ours.lead - truth.lead).abs(),
        ]
        parts.append(torch.stack(measures))
    same, divergence, ownership, lead = torch.cat(parts, 1)
    return (
        f"{lines}×{lines}, {len(records)} positions: same first choice {same.mean():.1%},"
        f" divergence {divergence.mean():.3f}, ownership off by {ownership.mean().sqrt():.3f},"
        f" lead by a median {lead.median():.2f}"
    )
