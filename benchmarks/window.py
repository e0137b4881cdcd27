"""Times the real window, in the folder that it is run in. `speed.py` runs it."""

import sys
import time
from itertools import pairwise
from pathlib import Path
from statistics import median

import inputs
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from learnerapp.annotation.project import Project
from learnerapp.gui.app import open_window
from learnerapp.gui.jobs import Errand, JobBar


def row(work: str, time_taken: str, stall: str = "") -> None:
    print(f"| {work} | {time_taken} | {stall} |", flush=True)


def until_idle(window, work: str, act) -> None:
    """The whole time, and the longest that the window did not answer."""
    workers, times = lambda: window.findChildren(JobBar) + window.findChildren(Errand), [time.perf_counter()]
    ticker = QTimer(interval=5, timeout=lambda: times.append(time.perf_counter()))
    ticker.start()
    act()
    quiet_since = time.perf_counter()
    while time.perf_counter() - quiet_since < 0.45:
        QApplication.processEvents()
        time.sleep(0.002)
        if any(worker.busy for worker in workers()):
            quiet_since = time.perf_counter()
    stall = max(later - earlier for earlier, later in pairwise(times))
    if work:
        row(work, f"{quiet_since - times[0]:.2f} s", f"{1000 * stall:.0f} ms")


def each(work: str, actions) -> None:
    times = []
    for act in actions:
        start = time.perf_counter()
        act()
        for _ in range(3):  # the change, the work that it starts, and the repaint
            QApplication.processEvents()
        times.append(time.perf_counter() - start)
    row(work, f"{1000 * median(times):.0f} ms", f"{1000 * max(times):.0f} ms")


def keys(widget, text: str):
    return [lambda key=key: QTest.keyClicks(widget, key) for key in text]


def show(window, name: str):
    until_idle(window, "", lambda: window.show_page(name))
    return window.page(name)


def sentences(window, million: Path, pairs) -> None:
    page = show(window, "check")
    each("Check: a keystroke", keys(page.box, "I guess we had better be going, it is getting late."))
    until_idle(window, "Check: the first Chinese sentence", lambda: page.box.appendPlainText("我们该走了。"))
    until_idle(
        window, "Check: paste 50,000 lines", lambda: page.box.setPlainText("\n".join(map("\t".join, pairs[:50_000])))
    )
    until_idle(window, "", page.box.clear)
    until_idle(window, "Check: open a million pairs", lambda: page.open_paths([million]))
    until_idle(
        window,
        "Check: sort them by text",
        lambda: page.table.horizontalHeader().setSortIndicator(1, Qt.SortOrder.AscendingOrder),
    )
    each("Check: scroll a page", [lambda: QTest.keyClick(page.table, Qt.Key.Key_PageDown)] * 20)
    until_idle(window, "Check: search them", lambda: page.search.setText("weather"))
    until_idle(window, "", page.close_files)


def draft(window, pairs) -> None:
    page, texts = show(window, "draft"), [en for en, _ in pairs]
    for words, size in (("5,000", 400), ("50,000", 4000)):
        text = "\n\n".join(" ".join(texts[at : at + 8]) for at in range(0, size, 8))
        until_idle(window, f"Draft: paste about {words} words", lambda text=text: page.editor.setPlainText(text))
        page.editor.moveCursor(QTextCursor.MoveOperation.End)
        each(
            "Draft: a keystroke in them" + " (reviewed after a pause)" * (size > 400),
            keys(page.editor, " I can't find out why lots of kids do it."),
        )


def study(window, million: Path) -> None:
    page = show(window, "study")
    until_idle(window, "Study: import a million pairs", lambda: page.open_paths([million]))
    until_idle(window, "Study: the first word card", lambda: page.look_up("weather"))
    page.examples.register.choose("written")
    page.examples.length.choose(0)
    each(
        "Study: a filtered search of them",
        [lambda q=q: page.look_up(q) for q in ("the", "of the", "I think", "的", "我们的", "zebra")],
    )


def transcripts(window, corpus) -> None:
    page, records = show(window, "transcripts"), inputs.transcripts(corpus, 18_000_000)[:10_000]
    path = inputs.write_lines(Path("talks.jsonl"), records)
    until_idle(window, f"Transcripts: open {len(records):,}", lambda: page.open_paths([path]))
    each("Transcripts: show the next", [lambda: QTest.keyClick(page.table, Qt.Key.Key_Down)] * 20)
    until_idle(
        window,
        "Transcripts: sort them",
        lambda: page.table.horizontalHeader().setSortIndicator(0, Qt.SortOrder.DescendingOrder),
    )
    until_idle(window, "", page.clear)


def annotate(window, million: Path, corpus) -> None:
    page = show(window, "annotate")
    talks = inputs.write_lines(Path("some.jsonl"), inputs.transcripts(corpus, 400_000)[:200])
    for kind, path, size, labelled in (("sentences", million, "a million", 5000), ("transcripts", talks, "200", 200)):
        Project.create(Path(kind), kind).close()
        page.open_project(Path(kind))
        project, review = page.workspace.project, page.workspace.review
        until_idle(window, f"Annotate: import {size} {kind}", lambda path=path: page.open_paths([path]))
        each("Annotate: accept one and show the next", [review.accept] * 40)
        until_idle(window, "Annotate: search them", lambda review=review: review.filters.search.setText("weather"))
        for label in project.labels:
            if ids := [item.id for item in project.items(range(1, labelled + 1)) if item.guess == label]:
                project.label(ids, label)
        show(window, "models")
        until_idle(window, f"Models: retrain on {labelled:,} {kind}", window.page("models").retrain)
        show(window, "annotate")


def main() -> None:
    corpus, _app = inputs.Corpus(Path(sys.argv[1])), QApplication([])
    million = inputs.write_pairs(Path("million.jsonl"), inputs.pairs(corpus, 1_000_000))
    pairs, window = inputs.pairs(corpus, 50_000), open_window()
    print("\n| In the window | Time | Longest stall |\n| --- | --- | --- |")
    wanted = sys.argv[2:] or ["check", "draft", "study", "transcripts", "annotate"]
    parts = {
        "check": lambda: sentences(window, million, pairs),
        "draft": lambda: draft(window, pairs),
        "study": lambda: study(window, million),
        "transcripts": lambda: transcripts(window, corpus),
        "annotate": lambda: annotate(window, million, corpus),
    }
    for name in wanted:
        parts[name]()
    window.close()


if __name__ == "__main__":
    main()
