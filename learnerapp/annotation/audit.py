"""Audited acceptance: check a random sample of the model's surest labels, and accept the rest with a bound."""

import time
from math import floor
from typing import NamedTuple

import numpy as np

from learnerapp.annotation.project import CHOSEN, Project
from learnerapp.annotation.review import UNREVIEWED
from learnerapp.annotation.schema import ACCEPTED
from learnerapp.errors import UserError
from learnerapp.messages import Text, tr
from learnerapp.storage import json_list

CONFIDENCE = 0.95
_ABOVE = f"FROM guesses WHERE label IS NOT NULL AND confidence >= ? AND {UNREVIEWED}"


def lower_bound(right: int, size: int) -> float:
    """Clopper and Pearson's exact one-sided bound on the share that is right."""
    from scipy.special import betaincinv

    return float(betaincinv(right, size - right + 1, 1 - CONFIDENCE)) if right else 0.0


def claim(right: int, size: int) -> Text:
    return tr("at least {share:g}% right, with 95% confidence", share=floor(1000 * lower_bound(right, size)) / 10)


class Audit(NamedTuple):
    threshold: float
    size: int
    checked: int
    right: int
    # Items that would be accepted.
    rest: int


def count_above(project: Project, threshold: float) -> int:
    return int(project.apart(f"SELECT count(*) {_ABOVE}", threshold)[0][0])


def draw(project: Project, threshold: float, size: int) -> None:
    """The sample's size is fixed here, before anything is seen: stopping when it looks good would void the bound."""
    above = project.ids(f"SELECT id {_ABOVE}", threshold)
    if not 0 < size < len(above):
        raise UserError(
            tr("Only {count:,} unchecked labels are that sure, so review them one by one.", count=len(above))
        )
    sample = np.sort(np.random.default_rng().choice(above, size, replace=False)).tolist()
    drawn = [item.guess for item in project.items(sample)]
    with project.history.step("audit"):
        # What is imported or corrected later was not in the draw.
        scope = {"last": int(above.max()), "at": time.time()}
        project.set_facts(audit={"threshold": threshold, "sample": sample, "guesses": drawn, **scope})


def _rest(project: Project) -> tuple[str, list[object]]:
    audit = project.fact("audit")
    untouched = "id <= ? AND id NOT IN (SELECT id FROM items WHERE edited > ?)"
    values = [audit["threshold"], audit["last"], audit["at"], json_list(audit["sample"])]
    return (
        f"{_ABOVE} AND {untouched} AND id NOT IN {CHOSEN} AND id NOT IN (SELECT item FROM marks WHERE flagged)",
        values,
    )


def progress(project: Project, *, count_rest: bool = False) -> Audit | None:
    if not (audit := project.fact("audit")):
        return None
    pairs = zip(project.items(audit["sample"]), audit["guesses"], strict=True)
    outcomes = [item.label == guess for item, guess in pairs if item.origin != "model"]
    rest, values = _rest(project)
    count = project.one(f"SELECT count(*) {rest}", *values) if count_rest else 0
    return Audit(audit["threshold"], len(audit["sample"]), len(outcomes), sum(outcomes), count)


def accept(project: Project) -> int:
    audit = progress(project)
    if not audit or audit.checked < audit.size:
        raise UserError(tr("Check the whole sample first."))
    rest, values = _rest(project)
    with project.history.step("accept") as connection:
        rows = f"SELECT id, {ACCEPTED}, ?, label, ?, ?, model {rest}"
        own = [project.fact("annotator"), str(claim(audit.right, audit.size)), time.time()]
        done = connection.execute(f"INSERT INTO marks (item, origin, who, label, note, at, model) {rows}", own + values)
        project.set_facts(audit=None)
    return done.rowcount


def abandon(project: Project) -> None:
    with project.history.step("audit"):
        project.set_facts(audit=None)
