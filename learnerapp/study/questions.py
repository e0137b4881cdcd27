"""Practice questions. Only cases that the model finds clear are asked."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.verdicts import Verdict
from learnerapp.study.grammar import FOLDER
from learnerapp.study.pairs import starter_pairs
from learnerapp.study.suggestions import Suggestion, suggest
from learnerapp.text.words import WORD

_CLEAR = 0.9
_CHOICES = 4


@dataclass(frozen=True)
class Question:
    """`form` is register, situation or misfit. `topic` is the kind of wording that it turns on."""

    form: str
    topic: str
    sentence: str
    zh: str
    # The register that is right, or that is aimed at.
    register: str
    choices: list[str]
    answer: int
    # The same thing said in the other register, or with the misfit mended.
    counterpart: str = ""

    @property
    def key(self) -> str:
        return f"{self.form} {self.sentence}"


def _is_clear(verdict: Verdict, register: str | None) -> bool:
    return verdict.label == register and not verdict.neutral and (verdict.confidence or 0) >= _CLEAR


def misfit_question(
    sentence: str, zh: str, suggestion: Suggestion, chooser: random.Random, aim: str = "written"
) -> Question | None:
    """The other choices are words of the sentence that no suggestion touches."""
    doubted = [(s.start, s.end) for s in suggest([sentence], "written" if aim == "written" else "spoken")[0]]
    words = [
        w
        for w in WORD.finditer(sentence)
        if len(w[0]) > 3 and not any(w.end() > a and w.start() < b for a, b in doubted)
    ]
    others = list({word[0].lower(): word for word in words if word[0].lower() != suggestion.wording.lower()}.values())
    if len(others) < 2 or not suggestion.replacements:
        return None
    placed = [(word.start(), word[0]) for word in chooser.sample(others, min(len(others), _CHOICES - 1))]
    choices = [text for _, text in sorted([*placed, (suggestion.start, suggestion.wording)])]
    mended = suggestion.applied(sentence, suggestion.replacements[0])
    return Question("misfit", suggestion.kind, sentence, zh, aim, choices, choices.index(suggestion.wording), mended)


def _misfits(written: Sequence[tuple[str, str]], chooser: random.Random) -> Iterator[Question]:
    """A formal sentence with one word made informal, where the suggestions in turn pick out just that word."""
    for (sentence, zh), found in zip(written, suggest([text for text, _ in written], "spoken"), strict=True):
        for changed in (s.applied(sentence, s.replacements[0]) for s in found if s.replacements):
            back = suggest([changed])[0]
            if len(back) == 1 and (question := misfit_question(changed, zh, back[0], chooser)):
                yield question


def _topic(spoken: list[Suggestion]) -> str:
    """Nearly every spoken sentence has a contraction, so any other kind says more."""
    return min((s.kind for s in spoken), key=lambda kind: kind == "contraction", default="style")


def questions(model: SentenceModel, own: Sequence[tuple[str, str]], chooser: random.Random) -> list[Question]:
    """From the starter pairs, and from the learner's `own` sentences."""
    pairs, registers = starter_pairs(), ["spoken", "written"]
    spoken, written = (model.judge([getattr(pair, register) for pair in pairs]) for register in registers)
    made, formal = [], []
    for pair, of_spoken, of_written, found in zip(pairs, spoken, written, suggest(spoken.en), strict=True):
        if _is_clear(of_spoken, "spoken") and _is_clear(of_written, "written"):
            side, both = chooser.randrange(2), [pair.spoken, pair.written]
            topic, choices = "formal" if side else _topic(found), chooser.sample(both, 2)
            made.append(
                Question("register", topic, both[side], pair.zh, registers[side], registers, side, both[1 - side])
            )
            made.append(
                Question(
                    "situation",
                    _topic(found),
                    both[side],
                    pair.zh,
                    registers[side],
                    choices,
                    choices.index(both[side]),
                    both[1 - side],
                )
            )
            formal.append((pair.written, pair.zh))
    verdicts = model.judge([en for en, _ in own], [zh for _, zh in own])
    for verdict, found in zip(verdicts, suggest(verdicts.en), strict=True):
        if verdict.label and _is_clear(verdict, verdict.label):
            topic = _topic(found) if verdict.label == "spoken" else "formal"
            made.append(
                Question(
                    "register", topic, verdict.en, verdict.zh, verdict.label, registers, registers.index(verdict.label)
                )
            )
    return made + list(_misfits(formal, chooser)) + list(_loosened(chooser))


def _loosened(chooser: random.Random) -> Iterator[Question]:
    lines = [line.split("\t") for line in (FOLDER / "misfits.tsv").read_text("utf-8").splitlines()]
    for (sentence, zh), found in zip(lines, suggest([sentence for sentence, _ in lines]), strict=True):
        if len(found) == 1 and (question := misfit_question(sentence, zh, found[0], chooser)):
            yield question
