"""SL, ASN and F-K, from section 3.2 of Li et al."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.syllables import syllables
from learnerapp.text.words import Tokens


@dataclass(frozen=True)
class Statistics:
    """One value a sentence. A sentence without words has an SL and an ASN of 0."""

    sl: NDArray[np.float64]
    asn: NDArray[np.float64]

    @classmethod
    def of(cls, tokens: Tokens, syllables_of: Callable[[str], float] = syllables) -> "Statistics":
        counts = np.zeros(len(tokens.distinct))
        counts[tokens.is_word] = list(map(syllables_of, tokens.distinct_words))
        sl = tokens.totals(tokens.is_word)
        return cls(sl, tokens.totals(counts) / np.maximum(sl, 1))

    @property
    def fk(self) -> NDArray[np.float64]:
        """The Flesch-Kincaid grade level of one sentence (equation 7)."""
        return 0.39 * self.sl + 11.8 * self.asn - 15.59
