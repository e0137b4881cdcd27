import pytest

from learnerapp.annotation.importing import import_documents
from learnerapp.annotation.project import Project
from learnerapp.formats.reader import Reader


@pytest.fixture
def source(file, registers):
    return file(
        "句子.jsonl",
        [{"id": at, "en": record["en"], "zh": record["zh"], "page": 7} for at, record in enumerate(registers)],
    )


@pytest.fixture
def project(tmp_path, source):
    with Project.create(tmp_path / "项目.learnerapp", "sentences", annotator="A") as made:
        import_documents(made, Reader().read([source]))
        yield made
