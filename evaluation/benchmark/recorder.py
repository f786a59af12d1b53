"""Deskhand, writing down the model passes of each turn so that a bare route can make the same ones."""

import pickle
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import FastAPI, Request, Response

from config.settings import load_settings
from evaluation.benchmark.same_passes import RECORDING, Pass
from main import assemble


def create_app() -> FastAPI:
    """It must be sent one message at a time."""
    settings = load_settings()
    app, passes, turns = assemble(settings), list[Pass](), list[list[Pass]]()
    from onnxruntime import InferenceSession  # only now has Deskhand turned its telemetry off

    run = InferenceSession.run

    def recorded(session: Any, outputs: list[str] | None, inputs: dict[str, Any]) -> Any:
        passes.append((session._model_path, inputs))
        return run(session, outputs, inputs)

    InferenceSession.run = recorded

    @app.middleware("http")
    async def record(request: Request, answer: Callable[[Request], Awaitable[Response]]) -> Response:
        passes.clear()
        response = await answer(request)
        if request.url.path == "/chat":
            turns.append(list(passes))
            (settings.home() / RECORDING).write_bytes(pickle.dumps(turns))
        return response

    return app
