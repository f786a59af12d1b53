"""The sentence encoder: one pass gives a text's vector and the vectors of its tokens."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

# Once loaded, ONNX Runtime would report to Microsoft and leave a device id in the home folder.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")

import numpy as np
import onnxruntime
import psutil
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits
from tokenizers import Tokenizer

from config.base import SetupError
from llm.processor import only_once, stop_if_abandoned

Vectors = NDArray[np.float32]
T = TypeVar("T")

MAX_TOKENS = 256
_WEIGHTS = "onnx/model_quantized.onnx"
_TOKENIZER = "tokenizer.json"


@dataclass(frozen=True, slots=True)
class Encoded:
    """Every vector has unit length. `ids` and `tokens` leave out the start and end markers."""

    vector: Vectors
    ids: NDArray[np.int64]
    tokens: Vectors


class Encoder:
    """Blocking and thread-safe. `model` is a name on the Hugging Face hub or a local folder."""

    def __init__(self, model: str, cache_dir: Path | None = None) -> None:
        self.name = model
        self.cache_dir = cache_dir
        """Where the vectors that every start needs may be kept."""
        self.tokenizer = _load(model, _TOKENIZER, Tokenizer.from_file)
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(MAX_TOKENS)
        self._session = _load(model, _WEIGHTS, open_session)

    def encode(self, text: str) -> Encoded:
        # One text a pass: the model quantises per batch, so a batch would make vectors depend on their neighbours.
        ids = np.array([self.tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        hidden = self._session.run(None, inputs)[0][0]
        return Encoded(unit_length(hidden.mean(axis=0)), ids[0, 1:-1], unit_length(hidden[1:-1]))

    def is_common(self, word: str) -> bool:
        """Whether it is a single token, which only common words are."""
        return len(self.tokenizer.encode(word, add_special_tokens=False).ids) == 1


class _StoppableSession(onnxruntime.InferenceSession):  # type: ignore[misc]
    def run(self, outputs: list[str] | None, inputs: dict[str, Any]) -> Any:
        stop_if_abandoned()
        key = self, *(array.tobytes() for array in inputs.values())
        return [output.copy() for output in only_once(key, partial(super().run, outputs, inputs))]


def open_session(path: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Turns run side by side, so more threads would only contend. NumPy's would also spin on a core while idle.
    options.intra_op_num_threads = 1
    threadpool_limits(1, "blas")
    # The fused kernel is ten times as slow as the two that it stands for.
    session = _StoppableSession(path, options, disabled_optimizers=["SkipLayerNormFusion"])
    psutil.heap_trim()  # loading copies the weights, and the allocator would keep the freed copies
    return session


def unit_length(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


def _load(model: str, file: str, read: Callable[[str], T]) -> T:
    own = Path(model) / file
    try:
        return read(str(own)) if own.is_file() else _from_hub(model, file, read)
    except Exception as error:  # the hub client and the readers raise many unrelated types, and the advice is the same
        raise SetupError(
            f"The encoder {model} has no sound {file}, and none could be downloaded ({type(error).__name__}). "
            f"Copy its {_TOKENIZER} and {_WEIGHTS} from huggingface.co into a local folder, "
            "and set ENCODER_MODEL to that folder."
        ) from None


def _from_hub(model: str, file: str, read: Callable[[str], T]) -> T:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache  # slow to import, and a folder needs none

    if is_cached := isinstance(cached := try_to_load_from_cache(model, file), str):
        with suppress(Exception):  # a damaged copy is downloaded again
            return read(str(cached))
    return read(hf_hub_download(model, file, force_download=is_cached))
