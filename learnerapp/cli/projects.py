"""`learnerapp project` and `learnerapp agree`."""

from argparse import Namespace

from learnerapp.annotation import copies, importing, review
from learnerapp.annotation.agreement import Agreement
from learnerapp.annotation.exporting import STYLES, exported, save_export
from learnerapp.annotation.project import Project
from learnerapp.annotation.ratings import gather
from learnerapp.cli.console import Inputs, reader_for, say, with_progress, write
from learnerapp.saving import refuse_overwriting


def create(arguments: Namespace) -> int:
    labels = arguments.labels.replace("，", ",").split(",")
    with Project.create(arguments.project, arguments.kind, labels, arguments.annotator) as project:
        say(f"Created {arguments.project}, with the labels {', '.join(project.labels)}")
    return 0


def add(arguments: Namespace) -> int:
    with Project(arguments.project) as project:
        inputs = Inputs(arguments)
        say(importing.summary(importing.import_documents(project, with_progress(inputs.documents(), "documents"))))
    return inputs.status


def status(arguments: Namespace) -> int:
    with Project(arguments.project, exclusive=False) as project:
        found = review.status(project)
        row = {"kind": project.fact("kind"), "items": found.items, "done": found.done, "flagged": found.flagged}
        row |= {f"by_{origin}": found.by_origin[origin] for origin in ("person", "model")}
        row |= {origin: found.by_origin[origin] for origin in ("accepted", "settled", "disputed")}
        row |= {f"label_{label}": found.by_label[label] for label in project.labels}
    write([{name: [value] for name, value in row.items()}], arguments)
    return 0


def export(arguments: Namespace) -> int:
    with Project(arguments.project, exclusive=False) as project:
        ids = review.find(project, review.Query(arguments.status, label=arguments.label, search=arguments.search))
        if arguments.output:
            save_export(project, ids, arguments.output, arguments.style, arguments.format)
        else:
            arguments.format = arguments.format or STYLES.get(arguments.style)
            write(
                exported(project, ids, arguments.style, with_turns=arguments.format not in (None, "table")), arguments
            )
    return 0


def copy(arguments: Namespace) -> int:
    with Project(arguments.project) as project:
        options = {"share": arguments.share, "overlap": arguments.overlap, "blind": arguments.blind}
        size = copies.write_copy(project, arguments.copy, arguments.colleague, **options)
    say(f"Wrote {size:,} items to {arguments.copy}")
    return 0


def merge(arguments: Namespace) -> int:
    with Project(arguments.project) as project:
        for path in arguments.copies:
            say(copies.summary(copies.merge(project, path)))
    return 0


def agree(arguments: Namespace) -> int:
    if arguments.output:
        refuse_overwriting(arguments.output, arguments.inputs)
    write([Agreement(gather(arguments.inputs, reader_for(arguments))).row()], arguments)
    return 0
