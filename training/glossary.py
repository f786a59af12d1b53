"""`python -m training.glossary` learns what each language's words and phrases mean from the translations."""

import gzip
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from llm.english import stem_of, stems
from llm.glossary import FOLDER, LONGEST_PHRASE, STEMMED, WORD, Glossary, root_of, unaccented
from training.alignment import links
from training.corpus import SPAN, is_a_held_out_shop, read_terms, read_translations

Senses = defaultdict[tuple[str, ...], Counter[str]]

_A_TERM, _OTHER_FORMS = 3.0, 2.0  # what a listed term, and a word's other forms, count for in sightings
_MOST_SENSES, _FAR_BEHIND = 6, 0.06
_COMPOUND = 12  # letters
_UNSAID, _FEWEST_SIGHTINGS, _SET_PHRASE = 0.3, 3, 0.4


def learn(language: str) -> dict[str, str]:
    sentences = [
        (WORD.findall(SPAN.sub(r"\1", text).lower()), _english_words(SPAN.sub(r"\1", english)))
        for english, text in read_translations(but=is_a_held_out_shop)[language].items()
        if "|aside]" not in english  # those are translated freely
    ]
    terms = [(WORD.findall(text.lower()), english, place) for english, text, place in read_terms(language)]
    sentences, terms = [pair for pair in sentences if all(pair)], [term for term in terms if term[0]]
    pairs = [*sentences, *((words, english.split()) for words, english, _ in terms)]
    linked = links([([root_of(word, language) for word in words], stems(english)) for words, english in pairs])

    seen, occurrences = Senses(Counter), Counter[tuple[str, ...]]()
    for (words, english), its_links in zip(sentences, linked, strict=False):
        for phrase, meant in _phrases(words, english, its_links):
            occurrences[phrase] += 1
            if meant is not None:
                seen[phrase].update({meant: 1 if meant else _UNSAID})
    senses = Senses(Counter, {phrase: counts for phrase, counts in seen.items() if len(phrase) == 1})
    senses |= _listed(terms, Counter(stem for _, english in sentences for stem in stems(english)), senses, language)
    plain = Glossary(language, _entries(senses, language))
    for phrase, counts in seen.items():
        meant, count = counts.most_common(1)[0]
        is_set = len(phrase) > 1 and count >= max(_FEWEST_SIGHTINGS, _SET_PHRASE * occurrences[phrase])
        if phrase[1:] and (phrase in senses or (is_set and meant != plain.english(" ".join(phrase)))):
            senses[phrase].update(counts)
    return _entries(senses, language)


def _english_words(text: str) -> list[str]:
    return [word for word in text.lower().replace("’", "'").translate(_SIGNS).split() if word[0].isalpha()]


_SIGNS = str.maketrans(dict.fromkeys('.,:;!?()"“”/-–—&*', " "))


def _phrases(
    words: Sequence[str], english: Sequence[str], linked: NDArray[np.bool_]
) -> Iterator[tuple[tuple[str, ...], str | None]]:
    """Each run of words, with the English that stands for it and nothing else, if there is any."""
    for start in range(len(words)):
        for end in range(start + 1, min(start + LONGEST_PHRASE, len(words)) + 1):
            phrase, places = tuple(words[start:end]), np.flatnonzero(linked[start:end].any(0))
            if not len(places):
                yield phrase, None if phrase[1:] else ""
                continue
            span = slice(places[0], places[-1] + 1)
            is_shared = linked[:, span].sum() > linked[start:end, span].sum()
            is_ragged = not (linked[start].any() and linked[end - 1].any())
            is_whole = not (is_shared or is_ragged) and places[-1] - places[0] < LONGEST_PHRASE
            yield phrase, " ".join(english[span]) if is_whole else None


def _listed(terms: Sequence[tuple[list[str], str, int]], usage: Counter[str], seen: Senses, language: str) -> Senses:
    """A term counts for more if it is listed first, and if its English is much used."""
    senses = Senses(Counter)
    for words, english, place in terms:
        rarest = min(usage[stem] for stem in stems(english.split()))
        senses[tuple(words)][english] += (2 + rarest) ** 0.3 / (1 + place) / len(english.split())
    totals = defaultdict[str, float](float)
    for phrase, weights in senses.items():
        totals[_stem_for(phrase, language)] += weights.total()
    for phrase, weights in senses.items():
        total = (weights.total() * totals[_stem_for(phrase, language)]) ** 0.5
        worth = _A_TERM * max(seen.get(phrase, Counter()).total(), 1) ** 0.4
        senses[phrase] = Counter({sense: worth * weight / total for sense, weight in weights.items()})
        senses[phrase].update(seen.get(phrase, ()))
    return senses


def _entries(senses: Senses, language: str) -> dict[str, str]:
    """One for each stem, and one for each spelling that means something else."""
    by_stem, bare = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    stem_for = {phrase: _stem_for(phrase, language) for phrase in senses}
    for phrase, counts in senses.items():
        by_stem[stem_for[phrase]].update(counts)
        bare[" ".join(map(unaccented, phrase))].update(counts)
    entries = {stem: _ranked(counts) for stem, counts in by_stem.items()}
    for phrase, counts in senses.items():
        shared, typed = by_stem[stem_for[phrase]], " ".join(map(unaccented, phrase))
        borrowed = Counter({sense: _OTHER_FORMS * count / shared.total() for sense, count in shared.items()})
        for key, own in ((typed, bare[typed]), (" ".join(phrase), counts))[: 1 + (typed != " ".join(phrase))]:
            if (ranked := _ranked(own + borrowed)) != entries.get(typed, entries[stem_for[phrase]]):
                entries[key] = ranked
    return {key: _whole_sense_first(key, ranked) for key, ranked in entries.items()}


def _whole_sense_first(key: str, ranked: str) -> str:
    """A compound that is seen beside a shortened English, as in a table, still means all of its parts."""
    first, *others = ranked.split("\t")
    is_cut_short = len(key) >= _COMPOUND and " " not in key and others and others[0].startswith(f"{first} ")
    return "\t".join([others[0], first, *others[1:]]) if is_cut_short else ranked


def _stem_for(phrase: Sequence[str], language: str) -> str:
    return STEMMED + " ".join(root_of(word, language) for word in phrase)


def _ranked(counts: Counter[str]) -> str:
    """The forms of one English word are one sense, spelt as the commonest."""
    weights, spellings = Counter[str](), dict[str, str]()
    for sense, count in counts.most_common():
        weights[spellings.setdefault(stem_of(sense), sense)] += count
    best = weights.most_common(_MOST_SENSES)
    kept = [sense for sense, weight in best if weight >= min(_FAR_BEHIND * best[0][1], _A_TERM * 0.3)]
    return "\t".join([kept[0], *filter(None, kept[1:])])


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for code in read_translations():
        lines = sorted(f"{key}\t{senses}\n" for key, senses in learn(code).items())
        (FOLDER / f"{code}.tsv.gz").write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
        print(f"{code}: {len(lines):,} entries")
