"""The Python interface. Its names are also those of the package: `learnerapp.label("Nice to meet you!")`."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from learnerapp.classify import explanation
from learnerapp.classify.explanation import Explanation, Term
from learnerapp.classify.sentence_model import sentence_model
from learnerapp.classify.setting_explanation import Clue, SettingExplanation
from learnerapp.classify.setting_explanation import explain_setting as _explain_setting
from learnerapp.classify.setting_model import setting_model
from learnerapp.classify.setting_verdicts import SettingVerdict, judge_talk
from learnerapp.classify.verdicts import Verdict, Verdicts
from learnerapp.errors import UserError
from learnerapp.formats.bilingual import sentence_entries
from learnerapp.formats.reader import Reader
from learnerapp.formats.transcripts import transcript_of, transcripts_in
from learnerapp.report.setting_rows import in_talks
from learnerapp.text.talk import Talk, Transcript

__all__ = [
    "Clue", "Explanation", "SettingExplanation", "SettingVerdict", "Term", "Transcript", "UserError", "Verdict",
    "Verdicts", "explain", "explain_setting", "label", "label_all", "read_pairs", "read_transcripts", "setting",
    "settings",
]  # fmt: skip

# A model file, or "paper" for the paper's method.
ModelChoice = str | Path | None


def label(en: str, zh: str = "", *, model: ModelChoice = None) -> Verdict:
    return sentence_model(model).judge([en], [zh])[0]


def label_all(sentences: Iterable[str | tuple[str, str]], *, model: ModelChoice = None) -> Verdicts:
    """Each item is an English sentence, or one with its Chinese. The result is a sequence of `Verdict`."""
    if isinstance(sentences, str):
        raise TypeError("label_all takes a list of sentences; use label for one")
    pairs = [(item, "") if isinstance(item, str) else item for item in sentences]
    return sentence_model(model).judge([en for en, _ in pairs], [zh for _, zh in pairs])


def explain(en: str, zh: str = "", *, model: ModelChoice = None) -> Explanation:
    return explanation.explain(sentence_model(model), [en], [zh])[1][0]


def read_pairs(*paths: str | PathLike[str]) -> Iterator[tuple[str, str]]:
    for document in Reader().read(map(Path, paths)):
        yield from ((entry.text, entry.zh) for entry in sentence_entries(document.entries))


def read_transcripts(*paths: str | PathLike[str]) -> Iterator[Transcript]:
    return transcripts_in(Reader().read(map(Path, paths)))


def _transcript(given: str | Transcript) -> Transcript:
    if isinstance(given, Transcript):
        return given
    return next(map(transcript_of, Reader().read_text(given)), Transcript([], []))


def settings(transcripts: Iterable[str | Transcript], *, model: ModelChoice = None) -> list[SettingVerdict]:
    """A text is read as if it were pasted, with or without `Name:` labels."""
    if isinstance(transcripts, str):
        raise TypeError("settings takes a list of transcripts; use setting for one")
    chosen = setting_model(model)
    return [verdict for talk in in_talks(map(_transcript, transcripts)) for verdict in judge_talk(chosen, talk)]


def setting(transcript: str | Transcript, *, model: ModelChoice = None) -> SettingVerdict:
    return settings([transcript], model=model)[0]


def explain_setting(transcript: str | Transcript, *, model: ModelChoice = None) -> SettingExplanation:
    chosen, talk = setting_model(model), Talk([_transcript(transcript)])
    if note := judge_talk(chosen, talk)[0].note:
        raise UserError(note)
    return _explain_setting(chosen, talk, 0)
