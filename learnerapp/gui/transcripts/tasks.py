"""The Transcripts page's long work."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from learnerapp.classify.setting_model import setting_model
from learnerapp.classify.setting_verdicts import SettingVerdict, judge_talk
from learnerapp.formats.transcripts import transcripts_in
from learnerapp.formats.writers import save_batches
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.report.setting_rows import in_talks, setting_report, setting_rows
from learnerapp.saving import refuse_overwriting
from learnerapp.text.talk import Talk, Transcript


class Judged(NamedTuple):
    transcripts: list[Transcript]
    verdicts: list[SettingVerdict]


def judge(send: Send, readings: list[Reading], choice: str) -> None:
    """Sends `Judged` batches, and a `UserError` for each file that cannot be read."""
    model, done = setting_model(choice), 0
    for talk in in_talks(transcripts_in(document for reading in readings for document in reading.documents(send))):
        send(Judged(list(talk.transcripts), judge_talk(model, talk)))
        send(Progress(done := done + talk.size))


def export(
    send: Send, transcripts: list[Transcript], inputs: list[Path], choice: str, path: Path, language: str
) -> Path:
    from learnerapp.gui import exporting

    refuse_overwriting(path, inputs)
    model, done = setting_model(choice), 0

    def talks() -> Iterator[Talk]:
        nonlocal done
        for talk in in_talks(transcripts):
            yield talk
            send(Progress(done := done + talk.size, len(transcripts)))

    if exporting.is_report(path):
        exporting.save_report(lambda say: setting_report(talks(), model, say), path, len(transcripts), language)
    else:
        save_batches((setting_rows(judge_talk(model, talk), talk.transcripts) for talk in talks()), path)
    return path
