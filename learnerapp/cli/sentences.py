"""`learnerapp label` and `learnerapp read`."""

from argparse import Namespace
from collections.abc import Iterator
from itertools import islice

from learnerapp.classify.explanation import explain
from learnerapp.classify.sentence_model import BATCH, sentence_model
from learnerapp.cli.console import Inputs, wants_report, wants_table, with_progress, write
from learnerapp.formats.speech import turns
from learnerapp.formats.writers import Batch
from learnerapp.report.sentence_rows import Sentences, explanation_columns, in_batches, result_rows

_TERMS_IN_A_TABLE = 4


def _for_the_eye(rows: Batch) -> Batch:
    """The figures first and the texts last, since those are of any length."""
    shown = {name: rows[name] for name in ("label", "score", "confidence", "neutral", "sl", "asn", "fk")}
    if "terms" in rows:
        heaviest = (terms[:_TERMS_IN_A_TABLE] for terms in rows["terms"])
        shown["terms"] = [", ".join(f"{t['term']} {t['weight']:+.2f}" for t in terms) for terms in heaviest]
    last = {name: rows[name] for name in ("en", "zh", "note") if any(rows[name])}
    return {name: rows[name] for name in ("file", "id", "speaker") if name in rows} | shown | last


def label(arguments: Namespace) -> int:
    inputs, model = Inputs(arguments), sentence_model(arguments.model)
    size = BATCH // 8 if arguments.explain else BATCH
    batches = with_progress(in_batches(inputs.documents(), size), "sentences", lambda batch: len(batch.entries))

    def rows(batch: Sentences) -> Batch:
        if not arguments.explain:
            return result_rows(batch, model.judge(batch.en, batch.zh), name_files=inputs.are_several)
        verdicts, explanations = explain(model, batch.en, batch.zh)
        return result_rows(batch, verdicts, explanation_columns(explanations), name_files=inputs.are_several)

    if wants_report(arguments):
        from learnerapp.report.page import save_page
        from learnerapp.report.sentence_report import sentence_report

        save_page(sentence_report(batches, model), arguments.output)
    else:
        results = map(rows, batches)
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
