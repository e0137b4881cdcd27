"""Rounds of practice. A mistake comes back on the schedule of FSRS."""

import csv
import random
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from html import escape
from itertools import chain, zip_longest
from pathlib import Path
from typing import NamedTuple

import orjson
from fsrs import Card, Rating, Scheduler

from learnerapp.saving import replacing
from learnerapp.study.bank import STARRED, Bank, Search
from learnerapp.study.questions import Question, questions

ROUND = 10
_RECENT = 20  # answers of a topic
_SCHEDULER = Scheduler(learning_steps=(timedelta(minutes=1), timedelta(minutes=10)), enable_fuzzing=False)


class Progress(NamedTuple):
    topic: str
    answers: int
    # Over the latest answers.
    share_right: float


def _now() -> datetime:
    return datetime.now(UTC)


class Practice:
    def __init__(self, bank: Bank) -> None:
        self.bank, self.store = bank, bank.store

    def mistakes(self, due_by: datetime | None = None) -> list[Question]:
        found = self.store.all(
            "SELECT question FROM mistakes WHERE due <= ? ORDER BY due", due_by.timestamp() if due_by else 1e18
        )
        return [Question(**orjson.loads(question)) for (question,) in found]

    def due(self) -> list[Question]:
        return self.mistakes(_now())

    def new_round(self, chooser: random.Random) -> list[Question]:
        """What is due, and then the three forms in turn, starting with questions that have not been asked."""
        own = [(example.en, example.zh) for example in self.bank.find(Search(collection=STARRED))]
        pool, asked = (
            questions(self.bank.model, own, chooser),
            dict(self.store.all("SELECT key, max(at) FROM answers GROUP BY key")),
        )
        chooser.shuffle(pool)
        pool.sort(key=lambda question: asked.get(question.key, 0))
        forms = (
            [question for question in pool if question.form == form] for form in ("register", "situation", "misfit")
        )
        chosen: dict[str, Question] = {}
        for question in chain(self.due(), filter(None, chain(*zip_longest(*forms)))):
            # One question on a pair would give away the answer to another.
            chosen.setdefault(question.zh or question.sentence, question)
        return list(chosen.values())[:ROUND]

    def _schedule(self, question: Question, card: Card) -> None:
        values = question.key, orjson.dumps(asdict(question)).decode(), card.to_json(), card.due.timestamp()
        self.store.connection.execute("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)", values)

    def add_mistake(self, question: Question) -> None:
        """One that the learner made in their own writing. It is due at once."""
        with self.store.transaction():
            self._schedule(question, Card(card_id=0, due=_now()))

    def answer(self, question: Question, choice: int, now: datetime | None = None) -> bool:
        is_right, now = choice == question.answer, now or _now()
        with self.store.transaction() as connection:
            values = question.key, question.topic, is_right, now.timestamp()
            connection.execute("INSERT INTO answers (key, topic, correct, at) VALUES (?, ?, ?, ?)", values)
            stored = self.store.one("SELECT schedule FROM mistakes WHERE key = ?", question.key)
            if stored or not is_right:
                card = Card.from_json(stored) if stored else Card(card_id=0, due=now)
                self._schedule(
                    question, _SCHEDULER.review_card(card, Rating.Good if is_right else Rating.Again, now)[0]
                )
        return is_right

    def progress(self) -> list[Progress]:
        """The weakest topic first."""
        ranked = "SELECT topic, correct, row_number() OVER (PARTITION BY topic ORDER BY id DESC) AS age FROM answers"
        found = self.store.all(
            f"SELECT topic, count(*), avg(correct) FILTER (WHERE age <= {_RECENT}) "
            f"FROM ({ranked}) GROUP BY 1 ORDER BY 3"
        )
        return [Progress(*row) for row in found]

    def export_to_anki(self, path: Path) -> int:
        """Anki's text format: front, back and tags, under its header lines."""
        names = {"spoken": "spoken 口语", "written": "written 书面语", "both": "fits both 两者皆可", None: ""}
        starred = self.bank.find(Search(collection=STARRED), -1)
        notes = [([e.en], [e.zh, names[e.register]], "starred") for e in starred]
        for q in self.mistakes():
            answer = f"{q.choices[q.answer]} →" if q.form == "misfit" else f"{names[q.register]}; ↔"
            notes.append(([q.sentence], [q.zh, f"{answer} {q.counterpart}".removesuffix("; ↔ ")], f"mistake {q.topic}"))
        with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="") as out:
            out.write("#separator:tab\n#html:true\n#tags column:3\n")
            rows = (
                [*("<br>".join(map(escape, filter(None, side))) for side in sides), f"learnerapp {tags}"]
                for *sides, tags in notes
            )
            csv.writer(out, delimiter="\t", quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(rows)
        return len(notes)
