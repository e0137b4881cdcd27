"""The Study page's long work."""

from pathlib import Path

from learnerapp.classify.sentence_model import sentence_model
from learnerapp.formats.bilingual import sentence_entries
from learnerapp.gui.reading import Reading
from learnerapp.gui.worker import Progress, Send
from learnerapp.study.bank import Bank
from learnerapp.study.store import Store


def add_collection(send: Send, path: Path, reading: Reading, choice: str) -> int:
    pairs = ((e.text, e.zh) for document in reading.documents(send) for e in sentence_entries(document.entries))
    with Store(path) as store:
        bank = Bank(store, sentence_model(choice))
        # What an import that was cancelled or killed left behind.
        for (unfinished,) in store.all("SELECT id FROM collections WHERE size IS NULL"):
            bank.remove_collection(unfinished)
        return bank.add_collection(reading.paths[0].name, pairs, lambda done: send(Progress(done)))


def remove_collection(send: Send, path: Path, collection: int) -> None:
    with Store(path) as store:
        Bank(store, sentence_model()).remove_collection(collection)


def back_up(send: Send, path: Path, target: Path) -> Path:
    with Store(path) as store:
        store.back_up(target)
    return target


def restore(send: Send, path: Path, backup: Path) -> Path:
    with Store(path) as store:
        return store.restore(backup)
