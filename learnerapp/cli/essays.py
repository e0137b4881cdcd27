"""`learnerapp essays`."""

from argparse import Namespace

from learnerapp.classify.sentence_model import sentence_model
from learnerapp.cli.console import Inputs, print_table, wants_report, wants_table, with_progress, write
from learnerapp.report.draft_report import class_report
from learnerapp.report.page import save_page
from learnerapp.study.draft import common_wordings, essay_rows, essays


def review(arguments: Namespace) -> int:
    inputs = Inputs(arguments)
    found = list(with_progress(essays(inputs.documents(), sentence_model(arguments.model), arguments.aim), "essays"))
    if wants_report(arguments):
        save_page(class_report(found), arguments.output)
        return inputs.status
    write([essay_rows(found)], arguments)
    if (wants_table(arguments) or arguments.output) and (common := common_wordings(found, 20)):
        print()
        print_table(dict(zip(("wording", "essays", "times"), map(list, zip(*common, strict=True)), strict=True)))
    return inputs.status
