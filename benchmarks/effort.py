"""Counts a simulated annotator's decisions until 95% of a pool's labels are right.

`uv run --group rebuild python benchmarks/effort.py CORPUS`. The corpus's labels stand for the annotator's, and the
starting models are fitted without the pool's families. The sentence model needs the teacher's work from a rebuild.
"""

from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import numpy as np

from learnerapp.training.adapting import SentenceAdapter, SettingAdapter
from learnerapp.training.bundled_settings import BUNDLED_RECIPE, corpus_transcripts
from learnerapp.training.corpus import Corpus
from learnerapp.training.folds import group_folds
from learnerapp.training.labelled_talk import LabelledTalk
from learnerapp.training.own_models import least_wrong_change
from learnerapp.training.setting_figures import Unseen, fold_models
from learnerapp.training.setting_recipe import fit_settings

TARGET = 0.95


def in_random_order(adapter, truth) -> float:
    wrong = adapter.answers(adapter.scores) != truth
    to_mend = wrong.sum() - int((1 - TARGET) * len(truth))
    orders = (np.random.default_rng(seed).permutation(wrong) for seed in range(50))
    return float(np.mean([np.searchsorted(order.cumsum(), to_mend) + 1 for order in orders])) if to_mend > 0 else 0


def in_our_order(adapter, truth, between_retrainings: int) -> int:
    scores, seen = adapter.scores, []
    while True:
        answers = adapter.answers(scores)
        sure = adapter.chances(scores)[np.arange(len(truth)), answers]
        answers[seen], sure[seen] = truth[seen], np.inf
        for item in np.argsort(sure, kind="stable")[:between_retrainings]:
            if np.mean(answers == truth) >= TARGET:
                return len(seen)
            seen.append(item)
            answers[item] = truth[item]
        if len(seen) < len(truth):
            change, _ = least_wrong_change(adapter, np.array(seen), truth[seen], np.array(seen).astype(str))
            scores = adapter.scores + adapter.matrix @ change


def report(name: str, adapter, truth, between_retrainings: int) -> None:
    random, sorted_only, ours = (
        in_random_order(adapter, truth),
        in_our_order(adapter, truth, len(truth)),
        in_our_order(adapter, truth, between_retrainings),
    )
    right = np.mean(adapter.answers(adapter.scores) == truth)
    print(
        f"| {name} | {len(truth):,} | {right:.0%} | {random:.0f} | {sorted_only} | {ours} | {ours / random:.2f} |",
        flush=True,
    )


def sentences(corpus: Corpus, work: Path, taught: int | None) -> None:
    from learnerapp.training.bundled_sentences import trial_model
    from learnerapp.training.lessons import prepare_lessons

    model, pool = trial_model(prepare_lessons(corpus, work, taught))
    truth = np.sign([example.grade - 3 for example in pool]).astype(int) + 1
    report("Sentences", SentenceAdapter(model, [(example.en, example.zh) for example in pool]), truth, 100)


def transcripts(corpus: Corpus) -> None:
    data, fit = LabelledTalk.of(corpus_transcripts(corpus)), partial(fit_settings, recipe=BUNDLED_RECIPE)
    folds = group_folds(data.labels, data.families)
    models = list(fold_models(data, folds, fit))
    for number, (pool, model) in enumerate(models, 1):
        calibrated = Unseen.of(data, [other for other in models if other[0] is not pool]).calibrated(model)
        adapter = SettingAdapter(calibrated, [data.talk.transcripts[row] for row in pool])
        report(f"Transcripts, pool {number}", adapter, data.answers[pool], 10)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--work", type=Path, default=Path("build", "all"))
    parser.add_argument("--taught", type=int)
    parser.add_argument("--only", choices=["sentences", "transcripts"])
    arguments = parser.parse_args()
    print(
        "| Pool | Items | Right at first | Random order | Least sure first | The same, retraining | Share of random |"
    )
    print("| --- " * 7 + "|")
    if arguments.only != "transcripts":
        sentences(Corpus(arguments.corpus), arguments.work, arguments.taught)
    if arguments.only != "sentences":
        transcripts(Corpus(arguments.corpus))
