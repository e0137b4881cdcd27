"""Unlabelled sentences for the teacher to grade: the corpus's own, their clauses, and copies with a word changed."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain

import sentencex

from learnerapp.text.words import WORD, fold
from learnerapp.training.corpus import Corpus, Example

MAX_WORDS = 40
MAX_FROM_A_SENTENCE_SOURCE = 10_000
MAX_FROM_A_TALK_SOURCE = 1_600
CLAUSES = 40_000
SWAPS = 70_000
# Learners bring short, complete sentences like these, which lie nearest to the line between the registers.
EXAMPLE_SOURCES = frozenset({"tatoeba", "wordnet_examples"})
PROSE_SETTINGS = frozenset({"read_speech", "news", "news_report", "commentary"})

_CLAUSE_END = re.compile(r"""[;:"“”—]|, (?:and|but|so|while|because|although) |\b(?:said|says) that """)


def _key(sentence: str) -> str:
    return " ".join(map(fold, WORD.findall(sentence)))


def _sample(examples: list[Example], most: int, chooser: random.Random) -> list[Example]:
    return chooser.sample(examples, min(most, len(examples)))


def _corpus_sentences(corpus: Corpus) -> Iterator[tuple[Example, int]]:
    """Each sentence, with the most that its source may give."""
    for example in corpus.training_examples("sentences/*"):
        yield example, MAX_FROM_A_SENTENCE_SOURCE * (3 if example.source in EXAMPLE_SOURCES else 1)
    for record in corpus.training_records("pos/*"):
        if record["language"] == "en" and record["split"] != "test" and "childes" not in record["source"]:
            yield Example(record["text"], source=record["source"]), MAX_FROM_A_SENTENCE_SOURCE
    for record in corpus.training_records("transcripts/*"):
        if record["language"] == "en":
            most = MAX_FROM_A_TALK_SOURCE * (4 if record["setting"] in PROSE_SETTINGS else 1)
            for turn in record["turns"]:
                for sentence in sentencex.segment("en", turn["text"]):
                    yield Example(sentence.strip(), source=record["source"]), most


def _clauses(examples: Iterable[Example]) -> Iterator[Example]:
    """Prose comes in long sentences; its clauses show that a short one can be written too."""
    for example in examples:
        if example.label != "spoken" and len(parts := _CLAUSE_END.split(example.en)) > 1:
            for part in parts:
                if 4 <= len(part.split()) <= 16:
                    clause = part.strip(" ,")
                    ending = "" if clause[-1] in ".?!" else "."
                    yield Example(clause[0].upper() + clause[1:] + ending, source=example.source)


def _swaps(templates: list[Example], text: Iterable[Example], chooser: random.Random) -> Iterator[Example]:
    """Copies with one word changed for another seen between the same neighbours: they show what a word weighs."""
    seen: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    for example in text:
        words = ["", *example.en.rstrip(".?!").split(), ""]
        for before, word, after in zip(words, words[1:], words[2:], strict=False):
            if word.isalpha() and word.islower():
                seen[before.lower(), after].add(word)
    fillers = {neighbours: sorted(words) for neighbours, words in seen.items() if len(words) > 3}
    for template in chooser.choices(templates, k=2 * SWAPS):
        body = template.en.rstrip(".?!")
        words = ["", *body.split(), ""]
        places = [at for at in range(2, len(words) - 1) if (words[at - 1].lower(), words[at + 1]) in fillers]
        if places:
            # Long words carry the meaning; changing a short one mostly breaks the grammar.
            at = chooser.choices(places, [len(words[place]) ** 2 for place in places])[0]
            words[at] = chooser.choice(fillers[words[at - 1].lower(), words[at + 1]])
            yield Example(" ".join(words).strip() + template.en[len(body) :], source=template.source)


def unlabelled_pool(corpus: Corpus, graded: list[Example], tests: list[Example]) -> list[Example]:
    """Distinct sentences in a fixed random order. None has the words of a graded or a test sentence."""
    chooser = random.Random(0)
    taken = {_key(example.en) for example in chain(graded, tests)}

    def fresh(example: Example) -> bool:
        key = _key(example.en)
        wanted = bool(key) and key.count(" ") < MAX_WORDS and key not in taken
        taken.add(key)
        return wanted

    by_source: defaultdict[tuple[str, int], list[Example]] = defaultdict(list)
    for example, most in _corpus_sentences(corpus):
        if fresh(example):
            by_source[example.source, most].append(example)
    pool = [example for (_, most), found in by_source.items() for example in _sample(found, most, chooser)]
    templates = [example for example in chain(graded, pool) if example.source in EXAMPLE_SOURCES]
    # Example sentences of written English are few, so those that were graded are drawn more often.
    templates += 4 * [example for example in templates if example.grade is not None and example.grade >= 3]
    swaps = list(filter(fresh, _swaps(templates, chain(*by_source.values()), chooser)))
    clauses = list(filter(fresh, _clauses(pool)))
    pool += _sample(clauses, CLAUSES, chooser) + _sample(swaps, SWAPS, chooser)
    chooser.shuffle(pool)
    return pool
