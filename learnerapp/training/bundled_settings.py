"""Builds the two bundled setting models, and tests each by leaving out one family of sources at a time."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
from tqdm import tqdm

from learnerapp.bundled import RESOURCES
from learnerapp.classify.setting_model import SettingModel
from learnerapp.formats.reader import Reader
from learnerapp.formats.transcripts import transcript_of
from learnerapp.text.stretches import Stretches
from learnerapp.text.talk import Talk, Transcript
from learnerapp.text.words import Indexes
from learnerapp.training.cards import card, credits_of
from learnerapp.training.corpus import Corpus
from learnerapp.training.labelled import Labelled, labelled_transcripts
from learnerapp.training.labelled_talk import WRITTEN_FAMILY, LabelledTalk
from learnerapp.training.setting_figures import Fit, Unseen, fold_models, usual_ranges
from learnerapp.training.setting_paper import PaperFeatures, fit_paper_settings
from learnerapp.training.setting_recipe import Recipe, fit_settings

# Genres of the GUM treebank that stand in for thin settings. They are trained on, and never tested on.
_GUM_GENRES = {"speech": "ceremony", "essay": "commentary", "fiction": "read_speech", "news": "news_report"}
# Many of the corpus's interviews and discussions are about software, which says nothing about a setting.
_SOFTWARE = "open source software code project projects community python developer developers programming computer"
BUNDLED_RECIPE = Recipe(most_of_a_kind=20, ignored=frozenset(_SOFTWARE.split()))
_CUE = 8  # words


def _retyped(change: Callable[[str], str], transcript: Transcript) -> Transcript:
    return Transcript(list(map(change, transcript.texts)), transcript.speakers)


def _as_cues(transcript: Transcript) -> Transcript:
    turns = zip(map(str.split, transcript.texts), transcript.speakers, strict=True)
    cues = [(" ".join(words[at : at + _CUE]), who) for words, who in turns for at in range(0, len(words), _CUE)]
    return Transcript([text for text, _ in cues], [who for _, who in cues])


_TYPINGS: dict[str, Callable[[Transcript], Transcript]] = {
    "without capitals and punctuation": partial(_retyped, lambda text: re.sub(r"[^\w'’ -]", " ", text.lower())),
    "without fillers": partial(_retyped, partial(re.sub, r"(?i)\b(?:u[hm]+|erm?|m+-?hm+|uh-huh)\b[,.]?", "")),
    "cut into cues": _as_cues,
    "without speaker labels": lambda transcript: Transcript(transcript.texts, [None] * len(transcript.texts)),
}


def corpus_transcripts(corpus: Corpus) -> list[Labelled]:
    paths = [
        path for path in sorted(corpus.folder.glob("transcripts/*.gz")) if path.name.split(".")[0] in corpus.sources
    ]
    return labelled_transcripts((d for d in Reader().read(paths) if d.columns["language"] == "en"), [])


def _extra_transcripts(corpus: Corpus) -> Iterator[Labelled]:
    for path in sorted((RESOURCES / "written_transcripts").glob("*.txt")):
        for part in path.read_text("utf-8").split("\n---\n"):
            yield Labelled(transcript_of(next(Reader().read_text(part))), path.stem, WRITTEN_FAMILY, WRITTEN_FAMILY)
    texts: defaultdict[str, list[str]] = defaultdict(list)
    for record in corpus.training_records("pos/gum*"):
        texts[record["group"]].append(record["text"])
    for group, sentences in texts.items():
        if setting := _GUM_GENRES.get(group.split("_")[1]):
            yield Labelled(Transcript(sentences, [None] * len(sentences)), setting, group, "gum")


def _changes(data: LabelledTalk, models: list[tuple[Indexes, SettingModel]], unseen: Unseen) -> dict[str, float]:
    answers = unseen.scores.argmax(2)
    changes = {}
    for name, change in tqdm(_TYPINGS.items(), desc="Typings"):
        talks = ((Talk([change(data.talk.transcripts[row]) for row in test]), model) for test, model in models)
        found = np.concatenate([model.scores_for(data.names, Stretches.whole(talk)).argmax(1) for talk, model in talks])
        changes[f"Answer changes {name}"] = float(np.mean(found != answers[0]))
    return changes | {"Answer changes on 300 words": float(np.mean(answers[1] != answers[0]))}


def _built(
    corpus: Corpus, data: LabelledTalk, tested: int, fit: Fit, name: str, method: str, *, typings: bool
) -> SettingModel:
    """The first `tested` documents are the corpus's."""
    families = sorted(set(data.families[:tested].tolist()))
    folds = [np.flatnonzero(data.families == family) for family in families]
    models = list(fold_models(data, tqdm(folds, desc="Families"), fit))
    unseen = Unseen.of(data, models)
    chances = unseen.fair_chances(data.families)
    test = f"{tested:,} English transcripts, each of {len(families)} families left out in turn"
    figures = {test: unseen.figures(chances[0]) | (_changes(data, models, unseen) if typings else {})}
    figures["300 words of each of the same"] = unseen.figures(chances[1])
    sources = [str(transcript.columns["source"]) for transcript in data.talk.transcripts[:tested]]
    stand_ins = {
        label for label, s in zip(data.labels.tolist(), sources, strict=False) if "STAND-IN" in str(corpus.sources[s])
    }
    limits = [
        f"These settings rest in part on stand-in text, written to be read or spoken: {', '.join(sorted(stand_ins))}.",
        "Most negotiations are typed chat, most lessons are mathematics, and many interviews are about software.",
        "The recipe was chosen on these same families, so its figures are a little high. English only.",
    ]
    gum = [source for source in corpus.sources if source.startswith("gum")] * (data.talk.size > tested)
    made = card(name, method, figures, unseen.confusion(chances[0]), limits) | credits_of(corpus, sources + gum)
    ranges = usual_ranges(data, data.sample(np.arange(tested), 20))
    return replace(
        unseen.calibrated(fit(data, np.arange(data.talk.size))), card=made, usual_ranges=ranges, english_only=True
    )


def default_setting_model(corpus: Corpus) -> SettingModel:
    items = corpus_transcripts(corpus)
    method = (
        "Ridge plus logistic regression on common words, tag patterns, word classes, repetition and turn-taking, with "
        "a second set of weights for unknown speakers. Beside the corpus it learnt from four genres of GUM, and from "
        "model-written transcripts of the settings that it found hardest; neither is tested on."
    )
    fit = partial(fit_settings, recipe=BUNDLED_RECIPE)
    data = LabelledTalk.of([*items, *_extra_transcripts(corpus)])
    return _built(corpus, data, len(items), fit, "Bundled setting model", method, typings=True)


def paper_setting_model(corpus: Corpus) -> SettingModel:
    data = LabelledTalk.of(corpus_transcripts(corpus))
    features = PaperFeatures(data)
    method = "Feature set 18 of Shi, Wiggers and Jonker (SL, FWR, SWR, tags and words) with a linear SVM."
    return _built(
        corpus,
        data,
        data.talk.size,
        lambda _, rows: fit_paper_settings(features, rows),
        "Setting model of Shi et al.",
        method,
        typings=False,
    )
