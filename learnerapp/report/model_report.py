"""A model's card as HTML, with the terms that weigh most for each label."""

from collections.abc import Iterator
from html import escape

import numpy as np

from learnerapp.classify.labelling import Model
from learnerapp.classify.sentence_model import SentenceModel
from learnerapp.classify.setting_explanation import Clue, kind_of_feature
from learnerapp.classify.setting_model import SettingModel
from learnerapp.messages import tr
from learnerapp.report import page
from learnerapp.report.label_words import label_name, named_matrix
from learnerapp.report.markup import Wording
from learnerapp.report.setting_words import clue_name

_TERMS, _COMMON_WORDS = 12, 3000


def _of_sentences(model: SentenceModel) -> dict[str, list[str]]:
    weights = model.character_weights
    if model.network:
        words = [
            word
            for word in model.network.vocabulary.tobytes().decode().split(" ", _COMMON_WORDS)[:-1]
            if word[0].isalpha()
        ]
        weights = dict(zip(words, model.evidence(words, [""] * len(words)).raw.tolist(), strict=True))
    ordered = sorted(weights, key=lambda term: weights[term])
    return {"spoken": ordered[:_TERMS], "written": ordered[: -_TERMS - 1 : -1]}


def _of_settings(model: SettingModel, say: Wording) -> dict[str, list[str]]:
    terms = [(at, feature) for at, feature in enumerate(model.space.columns) if feature.kind == "term"]
    weights = model.weights[0, [at for at, _ in terms]]
    heaviest = ([terms[at][1] for at in np.argsort(-column)[:_TERMS].tolist()] for column in weights.T)
    names = (
        [clue_name(Clue(" ".join(f.parts), kind_of_feature(f), 0, True, []), say) for f in found] for found in heaviest
    )
    return dict(zip(model.labels, names, strict=True))


def _figures(model: Model, say: Wording) -> Iterator[str]:
    for test, figures in model.card.get("figures", {}).items():
        yield from page.table([test, ""], ([escape(name), f"{value:.3f}"] for name, value in figures.items()))
    if confusion := model.card.get("confusion"):
        matrix = named_matrix(confusion["labels"], confusion["counts"], tr("True \\ answer"))
        yield page.heading(say(tr("Confusion matrix")))
        yield from page.table(
            list(map(say, matrix)),
            (
                [escape(say(cell) if isinstance(cell, str) else str(cell)) for cell in row]
                for row in zip(*matrix.values(), strict=True)
            ),
        )


def model_report(model: Model, say: Wording = str) -> Iterator[str]:
    card = model.card
    yield page.heading(str(card.get("name", "")))
    yield f"<p>{escape(str(card.get('method', '')))} {escape(str(card.get('licence', '')))}.</p>"
    yield page.heading(say(tr("Top terms")))
    terms = _of_sentences(model) if isinstance(model, SentenceModel) else _of_settings(model, say)
    yield from (
        f"<p><b>{escape(say(label_name(label)))}</b>: {escape(', '.join(found))}</p>" for label, found in terms.items()
    )
    yield page.heading(say(tr("Figures")))
    yield from _figures(model, say)
    sources = [f"{source['title']}: {source['credit']}" for source in card.get("sources", ())]
    for title, lines in ((tr("Limits"), card.get("limits")), (tr("Data"), sources)):
        if lines:
            yield (
                page.heading(say(title)) + "<ul>" + "".join(f"<li>{escape(str(line))}</li>" for line in lines) + "</ul>"
            )
