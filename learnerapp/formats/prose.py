"""A draft as its author laid it out: nothing is paired, joined or cleaned."""

from pathlib import Path

from learnerapp.formats.reader import READER_OF, Reader, explained
from learnerapp.formats.sources import file_source
from learnerapp.saving import replacing

_CONTROL_CHARACTERS = dict.fromkeys(set(range(32)) - {9}, " ")


def read_prose(path: Path) -> str:
    """Other formats give their English, one line for each entry."""
    source = file_source(path)
    entries = [entry.text for document in Reader().read([path]) for entry in document.entries]
    with explained(source):
        if source.suffix == ".docx":
            from learnerapp.formats.office import word_text

            return word_text(source).rstrip()
        return source.text() if READER_OF.get(source.suffix, "").startswith("plain") else "\n".join(entries)


def save_prose(text: str, path: Path) -> None:
    with replacing(path) as draft:
        if path.suffix.lower() != ".docx":
            draft.write_text(text, "utf-8-sig", "replace")
            return
        import docx

        document = docx.Document()
        for paragraph in text.split("\n"):
            document.add_paragraph(paragraph.translate(_CONTROL_CHARACTERS))
        document.save(str(draft))
