import numpy as np
import pytest
from rank_bm25 import BM25Okapi

from rag.ingestion.indexing import lexical_terms

DOCUMENTS = {
    "care.md": "# Care\n\nMachine wash linen cold and hang it to dry.",
    "warranty.md": "# Warranty\n\nLamps are covered for two years. Quote form ZX9 when you claim.",
    "shipping.md": "# Shipping\n\nParcels leave our warehouse within two days.",
    "shipping-copy.md": "# Shipping\n\nParcels leave our warehouse within two days.",
    "pets.md": "# Pets\n\nDogs are welcome in the showroom.",
    "plants.md": "# Plants\n\nFerns want shade, damp soil and a cold room.",
}


@pytest.fixture(scope="module")
def knowledge(module_shop):
    return module_shop.indexed(DOCUMENTS)


def test_lexical_search_finds_only_passages_that_share_a_word(knowledge):
    assert [hit.source for hit in knowledge.search("zx9", mode="lexical")] == ["warranty.md"]
    assert knowledge.search("puppy", mode="lexical") == []


def test_semantic_search_needs_no_shared_word(knowledge):
    assert knowledge.search("puppy", mode="semantic")[0].source == "pets.md"


@pytest.mark.parametrize("mode", ["hybrid", "lexical", "semantic"])
def test_every_mode_bears_typos_and_drops_duplicates(knowledge, mode):
    assert knowledge.search("waranty cliam", mode=mode)[0].source == "warranty.md"
    hits = knowledge.search("warehouse parcels", k=10, mode=mode)
    assert sum(hit.section == "Shipping" for hit in hits) == 1
    assert [hit.score for hit in hits] == sorted((hit.score for hit in hits), reverse=True)


def test_a_real_word_is_not_bent_into_one_from_the_documents(knowledge):
    assert knowledge.search("lambs", mode="lexical") == []


def test_k_bounds_the_results_whatever_the_query(knowledge):
    assert [len(knowledge.search(query, k=2)) for query in ("wash", "the", "wash linen " * 400, " ")] == [2, 2, 2, 0]


@pytest.mark.parametrize("text", ["cold linen", "lamps two years", "cold shade"])
def test_lexical_ranking_agrees_with_rank_bm25(knowledge, text):
    index = knowledge.index
    oracle = BM25Okapi([lexical_terms(index.rows([number])) for number in range(len(index.passages))], k1=1.2)
    scores = oracle.get_scores([str(term) for term in knowledge.query(text, index).terms.ravel()])
    expected = [index.passages[number].source for number in np.argsort(-scores) if scores[number] > 0]
    assert expected
    assert [hit.source for hit in knowledge.search(text, mode="lexical")][: len(expected)] == expected
