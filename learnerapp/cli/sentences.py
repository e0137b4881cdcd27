"""`learnerapp label` and `learnerapp read`."""

from argparse import Namespace
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, starmap
from pathlib import Path
from typing import TYPE_CHECKING

from learnerapp.classify.explanation import explain
from learnerapp.classify.model_file import kind_of_model
from learnerapp.classify.sentence_model import BATCH, BUNDLED, sentence_model
from learnerapp.classify.verdicts import Verdicts
from learnerapp.cli.console import Inputs, wants_report, wants_table, with_progress, write
from learnerapp.cli.sharing import shared_map
from learnerapp.errors import file_error
from learnerapp.formats.speech import turns
from learnerapp.formats.writers import Batch, with_own_columns
from learnerapp.messages import tr
from learnerapp.report.sentence_rows import Sentences, explanation_columns, in_batches, result_rows

if TYPE_CHECKING:
    from learnerapp.study.rules import Aim

_TERMS_IN_A_TABLE = 4


def _for_the_eye(rows: Batch) -> Batch:
    """The figures first and the texts last, since those are of any length."""
    shown = {name: rows[name] for name in ("label", "score", "confidence", "neutral", "sl", "asn", "fk")}
    if "terms" in rows:
        heaviest = (terms[:_TERMS_IN_A_TABLE] for terms in rows["terms"])
        shown["terms"] = [", ".join(f"{t['term']} {t['weight']:+.2f}" for t in terms) for terms in heaviest]
        changes = ([" > ".join([s["text"], *s["replacements"][:1]]) for s in found] for found in rows["suggestions"])
        shown["suggestions"] = list(map("; ".join, changes))
    last = {name: rows[name] for name in ("en", "zh", "note") if any(rows[name])}
    return {name: rows[name] for name in ("file", "id", "speaker") if name in rows} | shown | last


def _suggestions(verdicts: Verdicts, aim: "Aim") -> Batch:
    from learnerapp.study.suggestions import suggest

    judged = [text if is_judged else "" for text, is_judged in zip(verdicts.en, verdicts.judged.tolist(), strict=True)]
    return {"suggestions": [[{"span": [s.start, s.end], **vars(s)} for s in found] for found in suggest(judged, aim)]}


def _judged(choice: str | None, aim: "Aim | None", texts: tuple[list[str], list[str]]) -> tuple[Verdicts, Batch]:
    """With an `aim`, also the columns of the explanation. The texts are not sent back."""
    if aim:
        verdicts, explanations = explain(sentence_model(choice), *texts)
        extra = explanation_columns(explanations) | _suggestions(verdicts, aim)
    else:
        verdicts, extra = sentence_model(choice).judge(*texts), {}
    return replace(verdicts, en=[], zh=[]), extra


def _label_with_own_labels(arguments: Namespace, inputs: Inputs) -> int:
    from learnerapp.classify.labelling import guesses, judges_sentences, load_model

    model = load_model(arguments.model, "sentences")
    if not judges_sentences(model):
        raise file_error(
            arguments.model, tr("this model is for {found}, not {wanted}", found="settings", wanted="sentences")
        )

    def rows(batch: Sentences) -> Batch:
        labels, sureness = map(list, zip(*guesses(model, list(zip(batch.en, batch.zh, strict=True))), strict=True))
        results = {"en": batch.en, "zh": batch.zh, "label": labels, "confidence": sureness}
        return with_own_columns(results, [entry.columns for entry in batch.entries])

    write(map(rows, in_batches(inputs.documents())), arguments)
    return inputs.status


def label(arguments: Namespace) -> int:
    inputs = Inputs(arguments)
    if arguments.model not in (None, *BUNDLED) and kind_of_model(Path(arguments.model)) != "sentences":
        return _label_with_own_labels(arguments, inputs)
    model, size = sentence_model(arguments.model), BATCH // 16 if arguments.explain else BATCH
    batches = with_progress(in_batches(inputs.documents(), size), "sentences", lambda batch: len(batch.entries))
    # Only the texts go to a helper. The rest of each batch waits here.
    waiting: deque[Sentences] = deque()

    def texts() -> Iterator[tuple[list[str], list[str]]]:
        for batch in batches:
            waiting.append(batch)
            yield batch.en, batch.zh

    def rows(verdicts: Verdicts, extra: Batch) -> Batch:
        batch = waiting.popleft()
        return result_rows(batch, replace(verdicts, en=batch.en, zh=batch.zh), extra, name_files=inputs.are_several)

    if wants_report(arguments):
        from learnerapp.report.page import save_page
        from learnerapp.report.sentence_report import sentence_report

        save_page(sentence_report(batches, model), arguments.output)
    else:
        judged = shared_map(partial(_judged, arguments.model, arguments.aim if arguments.explain else None), texts())
        results = starmap(rows, judged)
        write(map(_for_the_eye, results) if wants_table(arguments) else results, arguments)
    return inputs.status


def read(arguments: Namespace) -> int:
    inputs = Inputs(arguments)

    def rows() -> Iterator[Batch]:
        for document in inputs.documents():
            entries = turns(document.entries)
            while step := list(islice(entries, BATCH)):
                said = {name: [getattr(entry, name) for entry in step] for name in ("speaker", "start", "end")}
                texts = {"text": [entry.text or None for entry in step], "zh": [entry.zh or None for entry in step]}
                yield {"file": [document.file] * len(step)} | said | texts

    write(with_progress(rows(), "rows", lambda batch: len(batch["file"])), arguments)
    return inputs.status
