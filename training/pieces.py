"""The multilingual models' vocabulary, cut to the six languages and packed into four bits a number."""

import json
import re
from collections.abc import Iterable

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer
from torch import Tensor, nn

from agents.interpretation.local.labels import folded

_PIECES, _SPECIAL = 44_000, 4
_LATIN = re.compile(r"[▁ -@\[-~£€¿¡ºª°ßàáâãäçèéêëìíîïñòóôõöùúûüœ]+")
_LEVELS, _STEP = 16, 0.335  # the step, in standard deviations, that loses least of a normal distribution


def cut_vocabulary(base: str, texts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """The pieces that the texts use, then the commonest others in lower-case Latin letters; and their old ids."""
    whole = Tokenizer.from_file(hf_hub_download(base, "tokenizer.json"))
    whole.no_padding()
    whole.no_truncation()
    used = {piece for text in texts for piece in whole.encode(folded(text)).ids} | set(range(_SPECIAL))
    layout = json.loads(whole.to_str())
    pieces = layout["model"]["vocab"]
    latin = [at for at, (piece, _) in enumerate(pieces) if at not in used and _LATIN.fullmatch(piece)]
    latin.sort(key=lambda at: (len(pieces[at][0]) > 1, -pieces[at][1]))
    kept = sorted(used.union(latin[: _PIECES - len(used)]))
    layout["model"]["vocab"] = [[pieces[at][0], round(pieces[at][1], 3)] for at in kept]
    layout["added_tokens"] = []  # so that a shopper who types "</s>" has typed text
    return Tokenizer.from_str(json.dumps(layout)), kept


class PackedWords(nn.Module):
    """Fixed word vectors, two numbers to a byte. Training sees them as they will be shipped."""

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        self.embedding_dim = vectors.shape[1]
        self.middle, self.spread = nn.Buffer(vectors.mean(0)), nn.Buffer(vectors.std(0))
        standard = (vectors - self.middle) / self.spread
        self.steps = nn.Buffer(_STEP * standard.square().mean(1, keepdim=True).sqrt())
        high, low = (standard / self.steps + _LEVELS / 2).floor().clip(0, _LEVELS - 1).chunk(2, dim=1)
        self.packed = nn.Buffer((high * _LEVELS + low).to(torch.uint8))

    def forward(self, ids: Tensor) -> Tensor:
        packed = self.packed[ids].float()
        high = (packed / _LEVELS).floor()
        levels = torch.cat([high, packed - high * _LEVELS], dim=-1) - (_LEVELS - 1) / 2
        return levels * self.steps[ids] * self.spread + self.middle
