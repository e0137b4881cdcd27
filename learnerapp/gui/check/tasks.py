"""The Check page's long work."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from learnerapp.classify.sentence_model import BATCH, SentenceModel, sentence_model
from learnerapp.classify.verdicts import Verdicts
from learnerapp.errors import UserError
from learnerapp.formats.writers import save_batches
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.messages import tr
from learnerapp.report.sentence_report import sentence_report
from learnerapp.report.sentence_rows import Sentences, in_batches, result_rows
from learnerapp.saving import refuse_overwriting


class Checked(NamedTuple):
    verdicts: Verdicts
    pairings: NDArray[np.int8]
    files: list[str]


def check(send: Send, reading: Reading, model: SentenceModel | str) -> None:
    """Sends `Checked` batches, and a `UserError` for each file that cannot be read."""
    model = sentence_model(model) if isinstance(model, str) else model
    done = 0
    for batch in in_batches(reading.documents(send), BATCH // 2):
        pairings = np.array([entry.pairing for entry in batch.entries], np.int8)
        send(Checked(model.judge(batch.en, batch.zh), pairings, batch.files))
        send(Progress(done := done + len(pairings)))


def export(
    send: Send, reading: Reading, choice: str, rows: NDArray[np.intp], size: int, path: Path, language: str
) -> Path:
    """Reads the input again, since the window does not hold the user's other columns."""
    from learnerapp.gui import exporting

    refuse_overwriting(path, reading.paths)
    model, whole = sentence_model(choice), Sentences([], [])
    for batch in in_batches(reading.documents(lambda problem: None)):
        whole.entries.extend(batch.entries)
        whole.files.extend(batch.files)
        send(Progress(0))
    if size not in (len(whole.entries), -1) or len(whole.entries) <= rows.max():
        raise UserError(tr("The file has changed since it was opened. Open it again."))

    def batches() -> Iterator[Sentences]:
        for start in range(0, len(rows), BATCH):
            send(Progress(start, len(rows)))
            taken = rows[start : start + BATCH].tolist()
            yield Sentences([whole.entries[row] for row in taken], [whole.files[row] for row in taken])

    if exporting.is_report(path):
        exporting.save_report(lambda say: sentence_report(batches(), model, say), path, len(rows), language)
    else:
        several = len(set(whole.files)) > 1
        save_batches((result_rows(b, model.judge(b.en, b.zh), name_files=several) for b in batches()), path)
    return path
