"""What a turn has spent on the chat model."""

from dataclasses import dataclass

from config.models import Prices


@dataclass(slots=True)
class ModelUsage:
    """`cached_tokens` are among the `input_tokens`. `retries` are the requests beyond one a call. `cost` is in USD."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    retries: int = 0
    cost: float = 0

    def add_tokens(self, read: int, cached: int, written: int, prices: Prices) -> None:
        self.input_tokens += read
        self.cached_tokens += cached
        self.output_tokens += written
        cached_price = prices.input if prices.cached is None else prices.cached
        self.cost += ((read - cached) * prices.input + cached * cached_price + written * prices.output) / 1e6
