"""Writes each language's `common.txt`, the words by which a short message is told to be in it."""

import textwrap
from collections import Counter, defaultdict

from agents.interpretation.detection import spellings_in
from agents.interpretation.word_lists import closed_classes, words_of
from agents.replies.texts import FOLDER, built_in_texts, codes
from agents.replies.voice import MARKUP
from training.corpus import is_held_out, read_examples

_LEAST_SHARE, _FEWEST = 1 / 2000, 2  # of a language's texts, that a word is in
_RARER = 8  # times rarer than in another language, it is only a loan or a coincidence


def common_words() -> dict[str, list[str]]:
    texts = defaultdict[str, list[str]](list)
    for example in read_examples():
        # A fifth is left out, to measure on.
        texts[example.language] += [] if is_held_out(example.text, 5) else [example.text]
    shares = {}
    for code in codes():
        entries = [*built_in_texts(code).values(), *closed_classes(code)]
        own = [MARKUP.sub(" ", each if isinstance(each, str) else " ".join(each.values())) for each in entries]
        written = [*texts[code], *own * _FEWEST]
        counts = Counter(word for text in written for word in _with_and_without_accents(text))
        least = max(_FEWEST, _LEAST_SHARE * len(written))
        shares[code] = {word: count / len(written) for word, count in counts.items() if count >= least}
    return {
        code: sorted(w for w, share in own.items() if all(share * _RARER > it.get(w, 0) for it in shares.values()))
        for code, own in shares.items()
    }


def _with_and_without_accents(text: str) -> set[str]:
    return {form for word in spellings_in(text) for form in (word, *words_of(word))}


if __name__ == "__main__":
    for language, words in common_words().items():
        (FOLDER / language / "common.txt").write_text(textwrap.fill(" ".join(words), 120) + "\n", "utf-8")
