"""A draft, sentence by sentence: its register, and what would bring it nearer to the aim."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.verdicts import Verdict
from learnerapp.formats.records import Document
from learnerapp.formats.writers import Batch
from learnerapp.study.rules import Aim
from learnerapp.study.suggestions import Suggestion, quoted_spans, suggest
from learnerapp.text.sentences import english_sentences

MAX_CHARACTERS = 1_000_000
_MOSTLY = 0.5


class Sentence(NamedTuple):
    """`start` is its offset in paragraph number `paragraph`."""

    paragraph: int
    start: int
    verdict: Verdict
    suggestions: list[Suggestion]
    is_quoted: bool

    @property
    def text(self) -> str:
        return self.verdict.en

    @property
    def register(self) -> str | None:
        """None for a sentence that fits both, is quoted, or was not judged."""
        return None if self.is_quoted or self.verdict.neutral else self.verdict.label

    def distance(self, aim: Aim) -> float:
        """From 0 at the aim's end of the scale to 4 at the other."""
        return abs((self.verdict.score or 3) - (5 if aim == "written" else 1))

    def is_off(self, aim: Aim) -> bool:
        return self.register not in (None, aim)


class Reviewer:
    """Keeps what it found for the last text, so that a keystroke costs only the sentence that changed."""

    def __init__(self, model: SentenceModel, aim: Aim) -> None:
        self.model, self.aim = model, aim
        self._cut: dict[str, list[tuple[int, str, list[tuple[int, int]]]]] = {}
        self._found: dict[str, tuple[Verdict, list[Suggestion]]] = {}

    def _sentences(self, paragraph: str) -> Iterator[tuple[int, str, list[tuple[int, int]]]]:
        """Each with its offset, and the quoted spans that reach into it. A quotation may run over several."""
        quoted, at, first = quoted_spans(paragraph), 0, 0
        for text in english_sentences(paragraph):
            at = paragraph.index(text, at)
            while first < len(quoted) and quoted[first][1] <= at:
                first += 1
            yield (
                at,
                text,
                [(max(a - at, 0), min(b - at, len(text))) for a, b in quoted[first : first + 20] if a < at + len(text)],
            )
            at += len(text)

    def review(self, text: str) -> list[Sentence]:
        paragraphs = text.split("\n")
        cut = self._cut = {p: self._cut.get(p) or list(self._sentences(p)) for p in paragraphs}
        found = {text: self._found.get(text) for parts in cut.values() for _, text, _ in parts}
        new = [text for text, known in found.items() if known is None]
        fresh = dict(zip(new, zip(self.model.judge(new), suggest(new, self.aim), strict=True), strict=True))
        known = self._found = {text: old or fresh[text] for text, old in found.items()}
        return [
            Sentence(
                number, start, known[text][0],
                [s for s in known[text][1] if known[text][0].label and not any(a <= s.start < b for a, b in quoted)],
                sum(b - a for a, b in quoted) > _MOSTLY * len(text),
            )
            for number, paragraph in enumerate(paragraphs)
            for start, text, quoted in cut[paragraph]
        ]  # fmt: skip

    def scores_after(self, sentence: Sentence) -> list[list[float | None]]:
        """For each replacement of each suggestion, the score that the sentence would then get."""
        changed = [s.applied(sentence.text, new) for s in sentence.suggestions for new in s.replacements]
        scores = (verdict.score for verdict in self.model.judge(changed))
        return [[next(scores) for _ in suggestion.replacements] for suggestion in sentence.suggestions]


def to_look_at(sentences: list[Sentence], aim: Aim) -> list[int]:
    """The sentences that are off the aim or have a suggestion, the furthest first."""
    listed = (at for at, sentence in enumerate(sentences) if sentence.suggestions or sentence.is_off(aim))
    return sorted(listed, key=lambda at: -sentences[at].distance(aim))


@dataclass(frozen=True)
class Essay:
    name: str
    words: int
    sentences: int
    # Shares of the sentences.
    spoken: float
    written: float
    score: float | None
    wordings: Counter[str]


def essays(documents: Iterable[Document], model: SentenceModel, aim: Aim) -> Iterator[Essay]:
    for document in documents:
        sentences = Reviewer(model, aim).review("\n".join(entry.text for entry in document.entries))
        judged = [sentence for sentence in sentences if sentence.verdict.label]
        registers, size = Counter(sentence.register for sentence in judged), max(len(judged), 1)
        scores = [sentence.verdict.score or 0 for sentence in judged if not sentence.is_quoted]
        wordings = Counter(s.wording.lower().replace("’", "'").strip(", ") for one in judged for s in one.suggestions)
        words = sum(sentence.verdict.sl or 0 for sentence in judged)
        name = document.file if document.id is None else str(document.id)
        yield Essay(
            name,
            words,
            len(judged),
            registers["spoken"] / size,
            registers["written"] / size,
            fmean(scores) if scores else None,
            wordings,
        )


def essay_rows(found: list[Essay]) -> Batch:
    return {
        "file": [essay.name for essay in found],
        **{name: [getattr(essay, name) for essay in found] for name in ("words", "sentences")},
        **{
            name: [getattr(e, name) and round(getattr(e, name), 4) for e in found]
            for name in ("spoken", "written", "score")
        },
        "suggestions": [essay.wordings.total() for essay in found],
        "wordings": ["; ".join(wording for wording, _ in essay.wordings.most_common(5)) for essay in found],
    }


def common_wordings(found: list[Essay], most: int = 50) -> list[tuple[str, int, int]]:
    """Each wording, the number of essays that have it, and how often it occurs in all."""
    spread = Counter(wording for essay in found for wording in essay.wordings)
    times: Counter[str] = Counter()
    for essay in found:
        times.update(essay.wordings)
    return sorted(
        ((wording, count, times[wording]) for wording, count in spread.items()), key=lambda r: (-r[1], -r[2])
    )[:most]
