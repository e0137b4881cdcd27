"""All that is shown about one transcript."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.setting_explanation import Scene, SettingExplanation, explain_setting, timeline
from learnerapp.classify.setting_model import SettingModel
from learnerapp.classify.setting_verdicts import SettingVerdict, judge_talk
from learnerapp.text.talk import Talk, Transcript
from learnerapp.text.talk_statistics import talk_statistics

_MOST_PLACES = 500


class Speaker(NamedTuple):
    """`spoken` and `written` are shares of their sentences; the rest fit both."""

    name: str | None
    share: float
    spoken: float
    written: float


@dataclass(frozen=True)
class Inspection:
    transcript: Transcript
    verdict: SettingVerdict
    explanation: SettingExplanation | None
    scenes: list[Scene]
    speakers: list[Speaker]
    lengths: list[int]
    usual_ranges: dict[str, dict[str, list[float]]]


def _speakers(talk: Talk, sentences: SentenceModel) -> list[Speaker]:
    names = [None, *dict.fromkeys(filter(None, talk.transcripts[0].speakers))]
    verdicts, voices = sentences.judge(talk.sentences), talk.voice_of_utterance[talk.utterance_of_sentence] + 1
    clear = verdicts.judged & ~verdicts.neutral
    words, judged, spoken, written = (
        np.bincount(voices, values, len(names))
        for values in (verdicts.sl, verdicts.judged, clear & ~verdicts.written, clear & verdicts.written)
    )
    shares = zip(names, words / max(words.sum(), 1), spoken / judged.clip(1), written / judged.clip(1), strict=True)
    return sorted((Speaker(*found) for found in shares if found[1]), key=lambda speaker: -speaker.share)


def inspect(model: SettingModel, sentences: SentenceModel, transcript: Transcript) -> Inspection:
    talk = Talk([transcript])
    verdict = judge_talk(model, talk)[0]
    explanation = explain_setting(model, talk, 0, _MOST_PLACES) if verdict.setting else None
    scenes, lengths = timeline(model, talk, 0) if verdict.setting else [], talk_statistics(talk).lengths[0].tolist()
    return Inspection(transcript, verdict, explanation, scenes, _speakers(talk, sentences), lengths, model.usual_ranges)
