"""Penn part-of-speech tags, from a small network over a window of five words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from learnerapp.bundled import MODELS
from learnerapp.text.word_vectors import BLOCK, Floats, WordVectors
from learnerapp.text.words import CACHED_WORDS, Indexes, fold

TAGGER_FILE = MODELS / "tagger.npz"
REACH = 2
SHAPES = 4
FUNCTION_TAGS = frozenset("CC DT EX IN MD PDT POS PRP PRP$ RP TO UH WDT WP WP$ WRB".split())  # noqa: SIM905
_CLITIC = re.compile(r"(.+?)(n't|'(?:s|m|re|ve|ll|d))|(can)(not)|(gon|wan)(na)|(got)(ta)")


@lru_cache(CACHED_WORDS)
def treebank_words(word: str) -> tuple[str, ...]:
    """Treebanks tag "don't" as "do" and "n't"."""
    found = _CLITIC.fullmatch(word)
    return tuple(filter(None, found.groups())) if found else (word,)


def shape(word: str, *, is_cased: bool) -> int:
    """0 where the text has no capitals to go by; else small letters, a capital first, or capitals throughout."""
    return 0 if not is_cased else 3 if word.isupper() and len(word) > 1 else 2 if word[0].isupper() else 1


@dataclass(frozen=True)
class Tagger(WordVectors):
    tag_names: NDArray[np.str_]
    window_weights: Floats
    shape_weights: Floats
    hidden_bias: Floats
    tag_weights: Floats
    tag_bias: Floats

    @cached_property
    def tags(self) -> list[str]:
        return list(map(str, self.tag_names))

    def tag_ids(self, distinct: list[str], ids: Indexes, shapes: Sequence[int] | None = None) -> Indexes:
        """`ids` are places in `distinct`, which holds folded words; -1 is a gap between texts."""
        vectors = self.vectors(distinct)
        tables = vectors @ self.window_weights
        tables[:, :-1] += self.shape_weights[:, shapes or [0]]
        tables[REACH] += self.hidden_bias
        padded = np.pad(ids, REACH, constant_values=-1)
        found = np.empty(len(ids), np.intp)
        for start in range(0, len(ids), BLOCK):
            stop = min(start + BLOCK, len(ids))
            hidden = tables[0].take(padded[start:stop], axis=0)
            for shift in range(1, 2 * REACH + 1):
                hidden += tables[shift].take(padded[start + shift : stop + shift], axis=0)
            scores = np.maximum(hidden, 0, out=hidden) @ self.tag_weights
            scores += self.tag_bias
            scores.argmax(axis=1, out=found[start:stop])
        return found

    def tag(self, sentences: Sequence[Sequence[str]]) -> list[list[str]]:
        """Tags words as they were typed and split."""
        numbering: dict[tuple[str, int], int] = {}
        ids: list[int] = []
        for words in sentences:
            is_cased = not "".join(words).islower()
            keys = ((fold(word), shape(word, is_cased=is_cased)) for word in words)
            ids += [numbering.setdefault(key, len(numbering)) for key in keys] + [-1] * REACH
        found = self.tag_ids([word for word, _ in numbering], np.array(ids, np.intp), [kind for _, kind in numbering])
        tags = iter(found[np.array(ids) >= 0].tolist())
        return [[self.tags[next(tags)] for _ in words] for words in sentences]


@cache
def tagger() -> Tagger:
    with np.load(TAGGER_FILE, allow_pickle=False) as stored:
        return Tagger(**stored)
