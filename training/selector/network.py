"""A published cross-encoder, with heads for questions, sentences and listings."""

import json
from collections.abc import Iterable
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer, normalizers, processors
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification

from rag.selector.labels import FLAGS, KINDS, TAGS
from training.pieces import PackedWords, cut_vocabulary

_ENGLISH_BASE, _MULTILINGUAL_BASE = "cross-encoder/ms-marco-MiniLM-L6-v2", "cross-encoder/mmarco-mMiniLMv2-L12-H384-v1"
_MOST_TOKENS = 384
_PUBLISHED_SCALE = 0.4  # its own logits run from -11 to 11
_FIXED_LAYERS = 3  # the lowest ones line the languages up, and training mostly in English would part them


class Network(nn.Module):
    def __init__(self, encoder: nn.Module, words: nn.Module, fixed_layers: int = 0) -> None:
        super().__init__()
        self.encoder, self.words, self._fixed_layers = encoder, words, fixed_layers
        body, width = encoder.base_model, encoder.config.hidden_size
        body.embeddings.word_embeddings = nn.Embedding(1, 1)
        for part in (body.embeddings, *body.encoder.layer[:fixed_layers]) if fixed_layers else ():
            part.requires_grad_(False)
        # A question that is read alone is told so, or it would pass for a passage.
        self.alone, self.second = nn.Parameter(torch.zeros(width)), nn.Parameter(torch.zeros(width))
        self.names, self.tags = nn.Linear(width, len(KINDS) + len(FLAGS)), nn.Linear(width, len(TAGS))
        self.sentence, self.overall = nn.Linear(width, 1), nn.Linear(width, 2)
        for head in (self.sentence, self.overall):
            nn.init.zeros_(head.weight)
        nn.init.constant_(self.sentence.bias, -1)
        nn.init.constant_(self.names.bias, -2.5)
        self.temperature = nn.Buffer(torch.ones(1))

    def forward(self, ids: Tensor, sides: Tensor, alone: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        """Logits: the question's kinds, each token's tag, whether it lies in an answer, and if a listing is meant."""
        body, second = self.encoder.base_model, sides[..., None].float()
        known_sides = sides.clip(max=self.encoder.config.type_vocab_size - 1)
        hidden = body.embeddings(inputs_embeds=self.words(ids), token_type_ids=known_sides)
        padding = None if mask is None else ~mask[:, None, None] * -1e4
        for depth, layer in enumerate(body.encoder.layer):
            if depth == self._fixed_layers:
                hidden = hidden + alone[:, None, None] * self.alone + second * self.second
            hidden = layer(hidden, padding)
        published = self.encoder.classifier(body.pooler(hidden) if body.pooler else hidden)
        relevance = _PUBLISHED_SCALE * published + self.overall(hidden[:, 0])
        names = self.names((hidden * second).sum(1) / second.sum(1))
        answers = (relevance[:, :1] + self.sentence(hidden)[..., 0]) / self.temperature
        return names, self.tags(hidden), answers, relevance[:, 1]


def english() -> tuple[Network, Tokenizer]:
    layout = json.loads(Path(hf_hub_download(_ENGLISH_BASE, "tokenizer.json")).read_bytes())
    layout["added_tokens"] = []  # so that a shopper who types "[SEP]" has typed text
    tokenizer = Tokenizer.from_str(json.dumps(layout))
    tokenizer.no_padding()
    tokenizer.enable_truncation(_MOST_TOKENS)
    encoder = _published(_ENGLISH_BASE)
    return Network(encoder, encoder.get_input_embeddings().requires_grad_(False)), tokenizer


def multilingual(texts: Iterable[str]) -> tuple[Network, Tokenizer]:
    """Its vocabulary has every piece of the texts."""
    tokenizer, kept = cut_vocabulary(_MULTILINGUAL_BASE, texts)
    tokenizer.normalizer = normalizers.Sequence(
        [tokenizer.normalizer, normalizers.Lowercase(), normalizers.Replace("’", "'")]
    )
    tokenizer.post_processor = processors.TemplateProcessing(
        "<s> $A </s>", "<s> $A </s> </s> $B:1 </s>:1", [("<s>", 0), ("</s>", 2)]
    )
    tokenizer.enable_truncation(_MOST_TOKENS)
    encoder = _published(_MULTILINGUAL_BASE, hidden_dropout_prob=0.0)  # too few epochs to need it, and it is slow
    words = PackedWords(encoder.get_input_embeddings().weight[kept].detach())
    return Network(encoder, words, _FIXED_LAYERS), tokenizer


def _published(name: str, **options: float) -> nn.Module:
    encoder: nn.Module = AutoModelForSequenceClassification.from_pretrained(
        name, attention_probs_dropout_prob=0.0, attn_implementation="eager", **options
    )
    return encoder
