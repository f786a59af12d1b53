"""The training loop that both networks share."""

import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import torch
from torch import Tensor, nn

Steps = Callable[[random.Random], Sequence[Callable[[], Tensor]]]
"""Gives an epoch's steps, each of which computes a loss."""

_HEAD_RATE, _WARM_UP = 1.5e-3, 0.04


def train(network: nn.Module, steps: Steps, epochs: int, rate: float, checkpoint: Path) -> None:
    """Saves after each epoch, and goes on from the checkpoint if there is one."""
    named = {name: weight for name, weight in network.named_parameters() if weight.requires_grad}
    encoder = [weight for name, weight in named.items() if name.startswith("encoder")]
    heads = [weight for name, weight in named.items() if not name.startswith(("encoder", "words"))]
    groups = [{"params": encoder, "peak": rate}, {"params": heads, "peak": _HEAD_RATE}]
    optimiser, done, started = torch.optim.AdamW(groups, weight_decay=0.02, fused=True), 0, time.monotonic()
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        weights, moments, done = torch.load(checkpoint)
        network.load_state_dict(weights, strict=False)
        optimiser.load_state_dict(moments)
    network.train()
    for epoch in range(done, epochs):
        torch.manual_seed(epoch)
        made, total = steps(random.Random(epoch)), 0.0
        for step, loss_of in enumerate(made, 1):
            progress = (epoch + step / len(made)) / epochs
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
                loss = loss_of()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2, foreach=True)
            optimiser.step()
            optimiser.zero_grad()
            total += loss.item()
            if step % 100 == 0:
                print(f"{progress:.1%} after {time.monotonic() - started:.0f} s: loss {total / step:.3f}", flush=True)
        # The word vectors never change, and without them a checkpoint outlives a change in the examples.
        learned = {name: weight for name, weight in network.state_dict().items() if not name.startswith("words")}
        torch.save((learned, optimiser.state_dict(), epoch + 1), checkpoint)
    network.eval()
