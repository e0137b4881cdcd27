"""`learnerapp setting`."""

from argparse import Namespace
from functools import partial

from learnerapp.classify.setting_model import setting_model
from learnerapp.classify.setting_verdicts import judge_talk
from learnerapp.cli.console import Inputs, wants_report, wants_table, with_progress, write
from learnerapp.cli.sharing import shared_map
from learnerapp.formats.transcripts import transcripts_in
from learnerapp.formats.writers import Batch
from learnerapp.report.page import save_page
from learnerapp.report.setting_rows import clue_columns, in_batches, setting_report, setting_rows
from learnerapp.text.talk import Talk, Transcript

_IN_A_TABLE = ["id", "setting", "confidence", "or_else", "words", "speakers", "sl", "sl_sd", "swr", "fwr", "asn", "fk"]
_TERMS_IN_A_TABLE = 5


def _for_the_eye(rows: Batch) -> Batch:
    shown = {name: rows[name] for name in _IN_A_TABLE}
    if "terms" in rows:
        shown["terms"] = ["; ".join(term["term"] for term in terms[:_TERMS_IN_A_TABLE]) for terms in rows["terms"]]
    units = ("SL counts utterances" if unit == "utterances" else None for unit in rows["sl_unit"])
    return shown | {"note": [note or unit for note, unit in zip(rows["note"], units, strict=True)]}


def _rows(choice: str | None, explains: bool, transcripts: list[Transcript]) -> Batch:
    model, talk = setting_model(choice), Talk(transcripts)
    verdicts = judge_talk(model, talk)
    return setting_rows(verdicts, transcripts, clue_columns(model, talk, verdicts) if explains else None)


def setting(arguments: Namespace) -> int:
    inputs, model = Inputs(arguments), setting_model(arguments.model)
    batches = with_progress(in_batches(transcripts_in(inputs.documents())), "transcripts", len)
    if wants_report(arguments):
        save_page(setting_report(map(Talk, batches), model), arguments.output)
    else:
        results = shared_map(partial(_rows, arguments.model, arguments.explain), batches)
        write(map(_for_the_eye, results) if wants_table(arguments) else results, arguments)
    return inputs.status
