"""Answers about transcripts."""

from dataclasses import dataclass
from math import isnan

import numpy as np

from learnerapp.classify.setting_model import SettingModel
from learnerapp.classify.settings import broad_chances
from learnerapp.messages import tr
from learnerapp.text.language import plainly_english
from learnerapp.text.stretches import Stretches
from learnerapp.text.talk import Talk
from learnerapp.text.talk_statistics import NAMES, talk_statistics

_LEAST_ENGLISH = 0.45
_CLOSE = 0.5  # of the best one's probability
_SURE = 0.85
_FOREIGN = tr("This does not look like English. For another language, train your own model from labelled transcripts.")


@dataclass(frozen=True, slots=True)
class SettingVerdict:
    """A transcript that cannot be judged has a `note` in place of a setting. A statistic of None is not available."""

    id: str | int
    setting: str | None
    confidence: float | None
    ranking: dict[str, float]
    words: int
    # None where the speakers are unknown.
    speakers: int | None
    sl: float | None
    sl_sd: float | None
    swr: float | None
    fwr: float | None
    asn: float | None
    fk: float | None
    # What SL counts: "sentences", or "utterances" where there is no punctuation.
    sl_unit: str | None
    # The runner-up, where it is close.
    or_else: str | None
    # The broader kinds that are sure, such as "dialogue".
    broadly: list[str]
    note: str | None

    @classmethod
    def unread(cls, name: str, cause: str) -> "SettingVerdict":
        return cls(name, None, None, {}, 0, None, None, None, None, None, None, None, None, None, [], cause)


def judge_talk(model: SettingModel, talk: Talk) -> list[SettingVerdict]:
    whole, statistics = Stretches.whole(talk), talk_statistics(talk)
    chances = model.chances(whole)
    english = whole.shares(plainly_english(talk.distinct)[whole.ids])
    figures = np.stack([getattr(statistics, name) for name in NAMES], 1).round(4).tolist()
    verdicts = []
    for row, transcript in enumerate(talk.transcripts):
        words, note = int(statistics.words[row]), None
        if words < model.least_words:
            note = tr(
                "This is too short: it has {words} words, and {least} are needed.", words=words, least=model.least_words
            )
        if model.english_only and words > 10 and english[row] < _LEAST_ENGLISH and whole.sizes[row]:
            note = _FOREIGN
        order = [] if note else np.argsort(-chances[row], kind="stable").tolist()
        ranking = {model.labels[at]: round(float(chances[row, at]), 6) for at in order}
        (best, sure), (second, next_sure), *_ = ranking.items() or [(None, None)] * 2
        sl, sl_sd, swr, fwr, asn, fk = (None if isnan(value) else value for value in figures[row])
        or_else = second if sure and next_sure and next_sure >= _CLOSE * sure else None
        broadly = [kind for kind, chance in broad_chances(ranking).items() if chance >= _SURE]
        speakers, unit = statistics.speakers[row], statistics.sl_unit[row]
        verdicts.append(
            SettingVerdict(
                transcript.id,
                best,
                sure,
                ranking,
                words,
                speakers,
                sl,
                sl_sd,
                swr,
                fwr,
                asn,
                fk,
                unit,
                or_else,
                broadly,
                note,
            )
        )
    return verdicts
