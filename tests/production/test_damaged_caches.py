"""What can be made again is, when its file is cut short."""

import hashlib
from contextlib import closing
from copy import copy
from pathlib import Path

import huggingface_hub
import pytest
from fastapi import FastAPI, Response

from agents.answering.products.embeddings import Embeddings
from agents.interpretation.procedures import ordinary
from config.base import SetupError
from evaluation.simulators.loopback import serve
from llm.encoder import Encoder
from memory.access.rate_counters import FileCounters

FILES = ("tokenizer.json", "onnx/model_quantized.onnx")


def cut_short(path, size=100):
    path.write_bytes(path.read_bytes()[:size])


@pytest.mark.parametrize("size", [100, 9000])
def test_product_vectors_are_made_and_kept_again(tmp_path, encoder, size, monkeypatch):
    texts = [f"Candle number {number}" for number in range(12)]
    before = Embeddings(encoder, tmp_path).of(texts)
    cut_short(tmp_path / "product-vectors.sqlite", size)
    assert (Embeddings(encoder, tmp_path).of(texts) == before).all()
    monkeypatch.setattr(encoder, "encode", None)
    assert (Embeddings(encoder, tmp_path).of(texts) == before).all()


def test_a_second_start_finds_the_same_ordinary_vectors_without_the_encoder(tmp_path, encoder):
    afresh, first, second = ordinary(encoder), copy(encoder), copy(encoder)
    first.cache_dir = second.cache_dir = tmp_path
    second.encode = None
    for each in (first, second):
        assert (ordinary(each).vectors == afresh.vectors).all()


def test_rates_are_counted_again(tmp_path):
    for _ in range(2):
        with closing(FileCounters(tmp_path / "rates.db")) as counters:
            assert [counters.incr("address", 60) for _ in range(2)] == [1, 2]
        cut_short(tmp_path / "rates.db")


def test_the_encoder_is_downloaded_again_or_else_its_file_is_named(tmp_path, encoder, monkeypatch):
    found = {name: huggingface_hub.try_to_load_from_cache(encoder.name, name) for name in FILES}
    files = {name: Path(path or f"{encoder.name}/{name}").read_bytes() for name, path in found.items()}
    hub = FastAPI()

    @hub.api_route("/shop/encoder/resolve/{revision}/{name:path}", methods=["GET", "HEAD"])
    def download(name: str):
        if name not in files:
            return Response(status_code=403)
        return Response(
            files[name], headers={"ETag": hashlib.sha256(files[name]).hexdigest(), "X-Repo-Commit": "0" * 40}
        )

    with serve(hub) as url:
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        own = {"ENDPOINT": url, "HUGGINGFACE_CO_URL_TEMPLATE": template, "HF_HUB_CACHE": str(tmp_path)}
        for name, value in (own | {"HF_HUB_OFFLINE": False, "HF_HUB_DISABLE_TELEMETRY": True}).items():
            monkeypatch.setattr(huggingface_hub.constants, name, value)
        Encoder("shop/encoder")
        copies = [Path(huggingface_hub.try_to_load_from_cache("shop/encoder", name)) for name in FILES]
        for each in copies:
            cut_short(each)
        assert (Encoder("shop/encoder").encode("candle").vector == encoder.encode("candle").vector).all()
        cut_short(copies[1])
        files.clear()
        with pytest.raises(SetupError, match="no sound onnx/model_quantized"):
            Encoder("shop/encoder")
