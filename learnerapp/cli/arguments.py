"""The commands and their options."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any, NoReturn

from learnerapp import __version__
from learnerapp.formats.records import Layout


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _command(commands: Any, name: str, run: str, purpose: str) -> ArgumentParser:
    command: ArgumentParser = commands.add_parser(name, help=purpose, description=purpose)
    command.set_defaults(run=run)
    return command


def _reads(
    command: ArgumentParser, name: str = "FILE", what: str = "a file, folder or archive; - is standard input"
) -> None:
    command.add_argument("inputs", nargs="+", type=Path, metavar=name, help=what)
    layouts = [layout.name.lower().replace("_", "-") for layout in Layout]
    command.add_argument(
        "--layout", choices=layouts, default=layouts[0], help="how plain text pairs English with Chinese"
    )
    for language in ("English", "Chinese"):
        purpose = f"a table's {language} column, by its name or its number from 1"
        command.add_argument(f"--{language.lower()}-column", metavar="COLUMN", help=purpose)


def _writes(command: ArgumentParser, kinds: str = ".csv, .tsv, .xlsx, .json or .jsonl") -> None:
    command.add_argument("--format", choices=["table", "csv", "jsonl"], help="a table by default")
    command.add_argument("-o", "--output", type=Path, metavar="OUT", help=f"write to a file: {kinds}")


def _judges(command: ArgumentParser) -> None:
    _reads(command)
    _writes(command, ".csv, .tsv, .xlsx, .json, .jsonl, or .html for a report")
    command.add_argument("--model", metavar="PATH", help='a model file, or "paper" for the paper\'s method')


def _share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise ValueError(text)
    return float(text)


def _add_project_commands(commands: Any) -> None:
    actions = commands.add_parser("project", help="Work on an annotation project.").add_subparsers(required=True)

    def action(name: str, run: str, purpose: str) -> ArgumentParser:
        command = _command(actions, name, f"projects.{run}", purpose)
        command.add_argument("project", type=Path, metavar="PROJECT")
        return command

    create = action("create", "create", "Make an empty project file.")
    create.add_argument("--kind", choices=["sentences", "transcripts"], default="sentences")
    create.add_argument("--labels", default="", metavar="A,B", help="your own labels, in place of the standard ones")
    create.add_argument("--annotator", default="", metavar="NAME", help="your name; the login name by default")
    _reads(action("import", "add", "Add files to a project, and let the model label them."))
    _writes(action("status", "status", "Count a project's items, by the origin of their label and by label."))
    export = action("export", "export", "Write the items, each with its final label and that label's origin.")
    _writes(export, ".csv, .tsv, .xlsx, .json, .jsonl or .html")
    export.add_argument("--style", choices=["doccano", "label-studio"], help="the form that this tool imports")
    export.add_argument("--status", choices=["all", "open", "done", "accepted", "flagged", "disputed"], default="all")
    export.add_argument("--label", help="only the items with this label")
    export.add_argument("--search", default="", metavar="TEXT", help="only the items that hold this text")
    copy = action("copy", "copy", "Write a copy for a colleague.")
    copy.add_argument("copy", type=Path, metavar="COPY")
    copy.add_argument("--colleague", required=True, metavar="NAME")
    copy.add_argument("--share", type=_share, default=1.0, help="the part of the open items to give, from 0 to 1")
    copy.add_argument("--overlap", type=_share, default=1.0, help="the part of those that you will label too")
    copy.add_argument("--blind", action="store_true", help="leave out the model's labels and everyone else's")
    action("merge", "merge", "Merge colleagues' copies back.").add_argument(
        "copies", nargs="+", type=Path, metavar="COPY"
    )

    agree = _command(commands, "agree", "projects.agree", "Measure how far people's labels agree.")
    _reads(agree, "FILE", "projects, or tables with a label column")
    _writes(agree)


def parser() -> ArgumentParser:
    top = _Parser(prog="learnerapp", description="Spoken or written English, and why. Alone, it opens the window.")
    top.add_argument("--version", action="version", version=f"learnerapp {__version__}")
    top.set_defaults(run=None)
    commands = top.add_subparsers(title="commands", metavar="COMMAND")

    label = _command(commands, "label", "sentences.label", "Say whether each sentence is spoken or written.")
    setting = _command(commands, "setting", "transcripts.setting", "Give each transcript's socio-situational setting.")
    essays = _command(commands, "essays", "essays.review", "Give a row for each essay, and the most common wordings.")
    for command in (label, setting, essays):
        _judges(command)
    for command in (label, setting):
        command.add_argument("--explain", action="store_true", help="add the terms that weighed, with their offsets")
    for command in (label, essays):
        command.add_argument("--aim", choices=["written", "spoken"], default="written", help="what suggestions aim at")
    read = _command(commands, "read", "sentences.read", "Print what is read from files, without judging it.")
    _reads(read)
    _writes(read)

    labelled = "labelled files, or a folder with a folder for each label"
    train = _command(commands, "train", "models.train", "Fit a model on your labelled data, and cross-validate it.")
    train.add_argument("kind", choices=["sentences", "settings"])
    _reads(train, "DATA", labelled)
    train.add_argument("-o", "--output", type=Path, metavar="MODEL", required=True, help="the model file to write")

    evaluate = _command(commands, "evaluate", "models.evaluate", "Test a model on labelled data.")
    evaluate.add_argument("model", metavar="MODEL", help='a model file, "default" or "paper"')
    _reads(evaluate, "DATA", labelled)

    papers = commands.add_parser("experiment", help="Rerun a paper's tables.").add_subparsers(required=True)
    sentences = _command(papers, "sentences", "models.sentence_tables", "Tables 1 to 3 of Li et al.")
    _reads(sentences, "TRAIN", labelled)
    sentences.add_argument("--test", type=Path, metavar="FILE", required=True, help="the open test's sentences")
    _writes(sentences)
    settings = _command(papers, "settings", "models.setting_tables", "Tables II and III of Shi, Wiggers and Jonker.")
    _reads(settings, "DATA", labelled)
    _writes(settings)
    _add_project_commands(commands)
    return top
