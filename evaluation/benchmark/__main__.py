"""`python -m evaluation.benchmark [MEASURE ...]`. Exits with 1 if a target is missed."""

import argparse
import sys
import tempfile
from pathlib import Path

from evaluation.benchmark.features import features
from evaluation.benchmark.measures import flood, load, model, scale, start
from evaluation.benchmark.turns import turns

MEASURES = {measure.__name__: measure for measure in (turns, load, flood, model, scale, start, features)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Times Deskhand over HTTP, beside a floor and a baseline agent.")
    parser.add_argument(
        "measures", nargs="*", metavar="MEASURE", help=f"of {', '.join(MEASURES)} (default: all but features)"
    )
    parser.add_argument("--rounds", type=int, default=200, choices=range(60, 1901), metavar="60..1900")
    arguments, met = parser.parse_args(), True
    if unknown := set(arguments.measures) - set(MEASURES):
        parser.error(f"there is no measure called {min(unknown)}")
    for name in arguments.measures or list(MEASURES)[:-1]:
        with tempfile.TemporaryDirectory() as folder:
            for row in MEASURES[name](Path(folder), arguments.rounds):
                verdict = f"{'ok' if row.met else 'MISSED'} ({row.target})" if row.target else ""
                print(f"{row.name:<48}{row.figure:<76}{verdict}", flush=True)
                met &= row.met
        if name == "model":
            print("The model is a loopback stand-in: this measures calls and overhead, not quality.")
    return int(not met)


if __name__ == "__main__":
    sys.exit(main())
