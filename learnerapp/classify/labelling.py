"""Either kind of model as something that gives a label, for annotation and evaluation."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from learnerapp.classify import sentence_model as sentences
from learnerapp.classify.model_file import kind_of_model
from learnerapp.classify.sentence_model import SentenceModel, sentence_model
from learnerapp.classify.setting_model import SettingModel, setting_model
from learnerapp.classify.setting_verdicts import judge_talk
from learnerapp.text.talk import Talk, Transcript

SENTENCE_LABELS = ["spoken", "both", "written"]
# Sentences with labels of the user's own are judged as very short transcripts.
Model = SentenceModel | SettingModel
# An English sentence with its Chinese, or a transcript.
Unit = tuple[str, str] | Transcript
Guess = tuple[str | None, float | None]


def as_transcript(unit: Unit) -> Transcript:
    return unit if isinstance(unit, Transcript) else Transcript([" ".join(unit)], [None])


def as_pair(unit: Unit) -> tuple[str, str]:
    return (" ".join(unit.texts), "") if isinstance(unit, Transcript) else unit


def labels_of(model: Model) -> list[str]:
    return SENTENCE_LABELS if isinstance(model, SentenceModel) else model.labels


def judges_sentences(model: Model) -> bool:
    return isinstance(model, SentenceModel) or model.card.get("unit") == "sentence"


def load_model(choice: str | Path, kind: str) -> Model:
    """`kind` says which bundled model a name stands for. A file is of its own kind."""
    if str(choice) not in sentences.BUNDLED:
        kind = kind_of_model(Path(choice))
    return sentence_model(choice) if kind == sentences.KIND else setting_model(choice)


def guesses(model: Model, units: Sequence[Unit], *, two_way: bool = False) -> list[Guess]:
    """Each unit's label, with the probability that it is right. `two_way` never answers "both"."""
    if isinstance(model, SettingModel):
        return [(v.setting, v.confidence) for v in judge_talk(model, Talk(list(map(as_transcript, units))))]
    pairs = list(map(as_pair, units))
    verdicts = model.judge([en for en, _ in pairs], [zh for _, zh in pairs])
    chosen = np.where(verdicts.neutral & (not two_way), 1, 2 * verdicts.written)
    sure = model.calibration.three_ways(sentences.raw_of(verdicts.score))[np.arange(len(pairs)), chosen]
    found = zip(verdicts.judged.tolist(), chosen.tolist(), sure.tolist(), strict=True)
    return [(SENTENCE_LABELS[at], chance) if judged else (None, None) for judged, at, chance in found]
