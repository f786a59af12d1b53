"""The floor: a bare route with one encoder pass and one commit, as durable as Deskhand's."""

import sqlite3
import threading
from collections.abc import Callable

from fastapi import FastAPI
from pydantic import BaseModel

from config.settings import load_settings
from llm.encoder import Encoder


class Message(BaseModel):
    message: str


def create_app() -> FastAPI:
    encoder = Encoder(load_settings().encoder_model)
    return bare_app(lambda message: float(encoder.encode(message).vector[0]))


def bare_app(work: Callable[[str], float]) -> FastAPI:
    settings, app, one_writer = load_settings(), FastAPI(), threading.Lock()
    database = sqlite3.connect(settings.home() / "floor.db", check_same_thread=False)
    database.executescript(
        "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE IF NOT EXISTS said (text, x)"
    )

    @app.get("/health")
    def health() -> None:
        return None

    @app.post("/chat")
    def chat(body: Message) -> dict[str, str]:
        result = work(body.message)
        with one_writer, database:
            database.execute("INSERT INTO said VALUES (?, ?)", (body.message, result))
        return {"response": "ok", "session_id": "floor"}

    return app
