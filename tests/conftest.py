import os
from pathlib import Path

import hypothesis
import orjson
import pytest

from learnerapp.bundled import RESOURCES
from learnerapp.cli.main import main
from learnerapp.formats.reader import Reader
from learnerapp.formats.transcripts import transcript_of
from learnerapp.study.pairs import starter_pairs

os.environ["QT_QPA_PLATFORM"] = "offscreen"
hypothesis.settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LEARNERAPP_HOME", str(tmp_path / "数据"))
    return tmp_path / "数据"


@pytest.fixture
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "corpus").is_dir():
        pytest.skip("needs the corpus beside the checkout")
    return folder


@pytest.fixture
def file(tmp_path):
    def write(name, content, encoding="utf-8"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = b"".join(orjson.dumps(record) + b"\n" for record in content)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return path

    return write


@pytest.fixture
def run(capsys):
    """Runs a command, and gives its exit status, its output and its messages."""

    def command(*words):
        status = main(list(map(str, words)))
        return status, *capsys.readouterr()

    return command


@pytest.fixture
def rows(run):
    def command(*words):
        status, out, err = run(*words, "--format", "jsonl")
        assert status == 0, err
        return [orjson.loads(line) for line in out.split("\n") if line]

    return command


@pytest.fixture
def samples():
    return RESOURCES / "samples" / "transcripts"


@pytest.fixture
def registers():
    """Labelled records of clear sentences."""
    pairs = starter_pairs()[:60]
    return [{"en": getattr(p, label), "zh": p.zh, "label": label} for p in pairs for label in ("spoken", "written")]


@pytest.fixture
def talks():
    """Model-written transcripts of three settings, as records."""
    found = []
    for setting in ("negotiation", "news_report", "commentary"):
        for number, text in enumerate(
            (RESOURCES / "written_transcripts" / f"{setting}.txt").read_text("utf-8").split("\n---\n")
        ):
            talk = transcript_of(next(Reader().read_text(text)))
            turns = [{"speaker": who, "text": said} for who, said in zip(talk.speakers, talk.texts, strict=True)]
            found.append({"id": f"{setting}-{number}", "setting": setting, "turns": turns})
    return found
