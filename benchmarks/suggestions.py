"""How often suggestions are made, by grade: `python benchmarks/suggestions.py CORPUS [--read N]`."""

import random
from argparse import ArgumentParser
from pathlib import Path

from learnerapp.study.rules import rules
from learnerapp.study.suggestions import suggest
from learnerapp.training.corpus import Corpus

parser = ArgumentParser(description=__doc__)
parser.add_argument("corpus", type=Path)
parser.add_argument("--read", type=int, default=0, help="print so many applied suggestions, to be read")
parser.add_argument("--text", default="tests/pavlick*", help="the corpus files that they are drawn from")
parser.add_argument("--seed", type=int, default=0)
arguments = parser.parse_args()
corpus = Corpus(arguments.corpus)

print(f"Entries: {len(rules('written'))} towards writing, {len(rules('spoken'))} towards speech")
for part in ("graded/train", "graded/dev"):
    examples = corpus.test_examples(f"{part}*")
    for grade in (1, 5):
        found = suggest([example.en for example in examples if example.grade == grade])
        print(
            f"{part}, grade {grade}: {sum(map(bool, found)) / len(found):.1%} of {len(found)} get one towards writing"
        )

if arguments.read:
    sentences = [example.en for example in corpus.test_examples(arguments.text) if len(example.en) < 130]
    # At most two for each wording, or nearly all would be contractions.
    chooser, by_wording = random.Random(arguments.seed), {}
    chooser.shuffle(sentences)
    for aim in ("written", "spoken"):
        for sentence, found in zip(sentences[:20_000], suggest(sentences[:20_000], aim), strict=True):
            for s in filter(lambda s: s.replacements, found):
                line = s.applied(sentence, f"[{s.text} > {s.replacements[0]}]")
                by_wording.setdefault(s.wording.lower(), []).append(line)
    print(*chooser.sample([line for lines in by_wording.values() for line in lines[:2]], arguments.read), sep="\n")
