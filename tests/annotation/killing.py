"""Kills a process at random moments of its work on a project, and checks that the project holds what was confirmed."""

import os
import random
import signal
import sys
import time
from collections import Counter
from itertools import count
from pathlib import Path

import orjson

from learnerapp.annotation import audit
from learnerapp.annotation.importing import import_documents
from learnerapp.annotation.project import Project
from learnerapp.annotation.review import status
from learnerapp.formats.reader import Reader

SIZE, SAMPLE = 400, 5
LABELS = ["spoken", "both", "written"]


def add(project, name):
    import_documents(project, Reader().read_text("\n".join(f"Hey, I've got {name} {n}!" for n in range(SIZE)), name))


def work(path, action, confirm):
    project = Project(path)
    confirm(b"ready")
    for step in count():
        if action == "label":
            project.label([SAMPLE + 1 + step % 300], LABELS[step % 3])
        elif action == "import":
            add(project, f"file{step}")
        else:
            project.history.play(redo=False) if step % 2 else audit.accept(project)
        confirm(b".")


def check(path, action, confirmed):
    with Project(path) as project:
        project.check()
        found = status(project)
        if action == "label":
            last = range(max(0, confirmed - 299), confirmed)
            assert [item.label for item in project.items([SAMPLE + 1 + n % 300 for n in last])] == [
                LABELS[n % 3] for n in last
            ]
            assert found.by_origin["person"] >= SAMPLE + min(confirmed, 300)
        elif action == "import":
            assert found.items in (SIZE * (1 + confirmed), SIZE * (2 + confirmed))
        else:
            assert (found.by_origin["person"], found.by_origin["accepted"] % (SIZE - SAMPLE)) == (SAMPLE, 0)


def main(folder):
    chooser, interrupted = random.Random(0), Counter()
    with Project.create(folder / "start", "sentences") as project:
        add(project, "first")
        with project.transaction():
            project.set_facts(
                audit={
                    "threshold": 0,
                    "sample": list(range(1, SAMPLE + 1)),
                    "guesses": ["spoken"] * SAMPLE,
                    "last": SIZE,
                    "at": time.time(),
                }
            )
        project.label(range(1, SAMPLE + 1), "spoken")
    audit.lower_bound(1, 1)  # loads SciPy before the forks
    for number in range(100):
        action, path = ("label", "import", "accept")[number % 3], folder / str(number)
        path.write_bytes((folder / "start").read_bytes())
        reading, writing = os.pipe()
        if not (child := os.fork()):
            work(path, action, lambda word, pipe=writing: os.write(pipe, word))
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            pipe.read(len(b"ready"))
            time.sleep(chooser.uniform(0, 0.08))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            check(path, action, len(pipe.read()))
        interrupted[action] += 1
    sys.stdout.buffer.write(orjson.dumps(interrupted))


main(Path(sys.argv[1]))
