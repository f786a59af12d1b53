"""The encoder with its heads."""

import torch
from torch import Tensor, nn
from transformers import BertModel

from agents.interpretation.local.labels import FLAGS, LABELS, NAMING, NO_REQUEST, TAGS
from training.pieces import PackedWords

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


class Network(nn.Module):
    def __init__(self, kept: list[int]) -> None:
        super().__init__()
        # On a processor, the fused attention's backward pass is the slower one.
        self.encoder = BertModel.from_pretrained(
            BASE, add_pooling_layer=False, attention_probs_dropout_prob=0.0, attn_implementation="eager"
        )
        self.words = PackedWords(self.encoder.embeddings.word_embeddings.weight[kept].detach())
        self.encoder.embeddings.word_embeddings = nn.Embedding(1, 1)
        width, names = self.words.embedding_dim, len(LABELS) + len(FLAGS)
        # The context is added to every token, so it costs no tokens of its own.
        self.state = nn.Embedding.from_pretrained(torch.zeros(NAMING + 1, width), freeze=False)
        self.request = nn.Embedding.from_pretrained(torch.zeros(NO_REQUEST + 1, width), freeze=False)
        self.attention, self.evidence, self.overall = (nn.Linear(width, names) for _ in range(3))
        self.tags, self.parts = nn.Linear(width, len(TAGS)), nn.Linear(width, len(LABELS))
        nn.init.constant_(self.overall.bias, -4)
        self.temperatures: Tensor
        self.register_buffer("temperatures", torch.ones(2))

    def forward(self, ids: Tensor, context: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        """Logits for the labels and flags, and each token's tag and part; then the text's vector."""
        told = self.state(context[:, 0]) + self.request(context[:, 1])
        hidden = self.encoder.embeddings(inputs_embeds=self.words(ids) + told[:, None])
        padding = None if mask is None else ~mask[:, None, None] * -1e4
        for layer in self.encoder.encoder.layer:
            hidden = layer(hidden, padding)
        weights = self.attention(hidden).float()
        if mask is None:
            mean = hidden.mean(1)
        else:
            weights = weights.masked_fill(~mask[..., None], -torch.inf)
            mean = (hidden * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)
        # Each label looks at the tokens that bear on it, so one word of harm still counts in a long story.
        names = (weights.softmax(1) * self.evidence(hidden)).sum(1) + self.overall(mean)
        tags = self.tags(hidden) / self.temperatures[1]
        return names / self.temperatures[0], tags, self.parts(hidden), mean
