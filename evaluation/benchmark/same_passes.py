"""The floor's route, but making the model passes that Deskhand made, one recorded turn for each request."""

import itertools
import pickle
from typing import Any

from fastapi import FastAPI

from config.settings import load_settings
from evaluation.benchmark.floor import bare_app
from llm.encoder import open_session

RECORDING = "passes.pickle"
_WARM_UP_TURNS = 12  # the first ones also fill caches

Pass = tuple[str, dict[str, Any]]
"""A model's file, and its inputs."""


def create_app() -> FastAPI:
    recorded: list[list[Pass]] = pickle.loads((load_settings().home() / RECORDING).read_bytes())
    sessions = {file: open_session(file) for file in {file for turn in recorded for file, _ in turn}}
    turns = itertools.cycle(recorded[_WARM_UP_TURNS:])
    return bare_app(lambda _: len([sessions[file].run(None, inputs) for file, inputs in next(turns)]))
