"""A line of the benchmark's report: a figure, and its target if it has one."""

import statistics
from dataclasses import dataclass


@dataclass(frozen=True)
class Row:
    name: str
    figure: str
    target: str = ""
    met: bool = True


def ratio(
    name: str, value: float, base: float, detail: str, most: float | None = None, least: float | None = None
) -> Row:
    times = value / base
    target = f"at most {most:g}x" if most else f"at least {least:.2g}x" if least else ""
    return Row(name, f"{detail}; {times:.2f}x", target, times <= most if most else times >= (least or 0))


def percentile(seconds: list[float], share: int) -> float:
    return statistics.quantiles(seconds, n=100)[share - 1]


def spread(seconds: list[float]) -> str:
    return f"median {statistics.median(seconds) * 1000:.2f} ms, p95 {percentile(seconds, 95) * 1000:.2f} ms"
