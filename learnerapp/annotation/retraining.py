"""Retrains on people's labels in a project, and sets the new model against the one in use."""

from datetime import datetime
from pathlib import Path

import numpy as np
import orjson

from learnerapp.annotation.comparison import Change, Comparison
from learnerapp.annotation.importing import Report
from learnerapp.annotation.project import Project
from learnerapp.annotation.review import Query, find
from learnerapp.classify.labelling import Model, guesses, labels_of, load_model
from learnerapp.errors import UserError
from learnerapp.messages import tr
from learnerapp.saving import unused_name
from learnerapp.training import own_models
from learnerapp.training.labelled import Labelled, grouping
from learnerapp.training.measures import Confusion

LEAST_LABELS = 5
_MOST_COMPARED = 20_000


def peoples_labels(project: Project) -> dict[str, Labelled]:
    """By the item's key. Neither the model's labels nor accepted ones are among them, nor disputed ones."""
    ids = find(project, Query("done"))
    keys = dict(project.all("SELECT id, lower(hex(key)) FROM items WHERE id IN (SELECT item FROM marks)"))
    items = [item for batch in project.batches(ids) for item in batch if item.label]
    units = project.units((item.text, item.zh) for item in items)
    labelled = {}
    for item, unit in zip(items, units, strict=True):
        group, family = grouping(orjson.loads(item.columns or "null"), item.text)
        labelled[keys[item.id]] = Labelled(unit, str(item.label), group, family)
    return labelled


def retrained(project: Project, items: list[Labelled], name: str) -> own_models.Trained:
    """Always from the bundled model, so that the result depends on the labels and not on their order."""
    if len(items) < LEAST_LABELS:
        raise UserError(tr("Label at least {least} items first.", least=LEAST_LABELS))
    kind = project.model_kind
    base = load_model("default", kind)
    # A transcript that the bundled model refuses is in another language, or too short for it.
    fits = set(labels_of(base)) <= set(project.labels) and {item.label for item in items} <= set(labels_of(base))
    if fits and (kind == "sentences" or any(label for label, _ in guesses(base, [item.unit for item in items[:20]]))):
        return own_models.adapted(base, items, name)
    return own_models.from_nothing(kind, items, name)


def _changes(project: Project, model: Model, report: Report) -> tuple[list[Change], int]:
    ids = find(project, Query("open"))
    ids = np.sort(
        np.random.default_rng(0).permutation(ids)[: _MOST_COMPARED // (100 if project.holds_transcripts else 1)]
    )
    changes: list[Change] = []
    for number, items in enumerate(project.batches(ids)):
        found = zip(items, guesses(model, project.units((item.text, item.zh) for item in items)), strict=True)
        changes += [
            Change(i.name if project.holds_transcripts else i.text, i.guess, new)
            for i, (new, _) in found
            if new != i.guess
        ]
        report(number)
    return changes, len(ids)


def retrain(project: Project, folder: Path, report: Report = int) -> Comparison:
    labelled, old = peoples_labels(project), project.model()
    name = f"{project.path.stem} {datetime.now():%Y-%m-%d %H.%M.%S}"
    model, answers = retrained(project, list(labelled.values()), name)
    model.card["learnt"] = list(labelled)
    model.save(path := unused_name(folder / f"{name}.npz"))
    learnt = set(old.card.get("learnt", ())) if old else set()
    fresh = [(item, answer) for (key, item), answer in zip(labelled.items(), answers, strict=True) if key not in learnt]
    truth, items = [item.label for item, _ in fresh], [item for item, _ in fresh]
    two_way = "both" not in {item.label for item in labelled.values()}
    before = Confusion.of(truth, own_models.answers_of(old, items, two_way=two_way)) if old else None
    return Comparison(
        path,
        len(labelled),
        before,
        Confusion.of(truth, [answer for _, answer in fresh]),
        *_changes(project, model, report),
    )
