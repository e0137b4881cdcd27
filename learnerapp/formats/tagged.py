"""Files that bring their own part-of-speech tags: CoNLL-U, and the Spoken Dutch Corpus's `.plk`."""

import re
from collections.abc import Iterator
from itertools import groupby

from learnerapp.formats.bilingual import is_chinese
from learnerapp.formats.records import Choices, Document, Entry, Pairing
from learnerapp.formats.sources import Source
from learnerapp.formats.speech import speech, spoken_words
from learnerapp.messages import tr

_CONLLU_COLUMNS = 10
_ATTRIBUTE = re.compile(r'(\w+)="([^"]*)"')


def _sentence(source: Source, lines: list[tuple[int, str]]) -> Entry:
    comments: dict[str, str] = {}
    tagged, typed, covered = [], "", 0
    for number, line in lines:
        if line.startswith("#"):
            key, _, value = line[1:].partition("=")
            comments[key.strip()] = value.strip()
            continue
        cells = line.rstrip("\n").split("\t")
        if len(cells) < _CONLLU_COLUMNS:
            raise source.error(tr("a word's line must have ten columns, with tabs between them"), number)
        first, _, last = cells[0].partition("-")
        if first.isdecimal():
            if int(first) > covered:
                typed += cells[1] + " " * ("SpaceAfter=No" not in cells[9])
            covered = max(covered, int(last or 0))
            if not last and cells[3] != "PUNCT":
                tagged.append((cells[1], cells[4] if cells[4] != "_" else cells[3]))
    text = comments.get("text") or typed
    text, zh = (comments.get("text_en", ""), text) if is_chinese(text) else (text, comments.get("text_zh", ""))
    # A sentence is one row unless it is part of talk, but its words are the treebank's either way.
    speaker = comments.get("speaker") or comments.get("speaker_id") or None
    own = {"id": comments["sent_id"]} if "sent_id" in comments else None
    has_tags = not zh and all(tag != "_" for _, tag in tagged)
    return Entry(spoken_words(text), zh, Pairing.ROW, own, speaker, tagged=tagged if has_tags else None)


def read_conllu(source: Source, choices: Choices) -> Iterator[Document]:
    """The conllu package parses every column, and fails on a fault in one that we do not need."""
    blocks = groupby(enumerate(source.lines(), 1), lambda numbered: bool(numbered[1].strip()))
    sentences = (_sentence(source, list(lines)) for filled, lines in blocks if filled)
    yield Document(source.name, (sentence for sentence in sentences if sentence.text or sentence.zh))


def _plk_utterances(source: Source) -> Iterator[Entry]:
    for unit in re.split(r"^(?=<[am]u\b)", source.text(), flags=re.MULTILINE):
        if unit.startswith("<au"):
            opening, *lines = unit.splitlines()
            attributes = dict(_ATTRIBUTE.findall(opening))
            tokens = [(re.sub(r"\*[a-z]$", "", c[0]), c[1]) for line in lines if len(c := line.split("\t")) > 1]
            words = [(word, tag) for word, tag in tokens if tag != "LET()" and word not in ("ggg", "xxx")]
            start = float(attributes["tb"]) if "tb" in attributes else None
            if attributes.get("s") not in ("BACKGROUND", "COMMENT"):
                yield Entry(
                    " ".join(word for word, _ in tokens), speaker=attributes.get("s"), start=start, tagged=words
                )


def read_plk(source: Source, choices: Choices) -> Iterator[Document]:
    yield Document(source.name, speech(_plk_utterances(source)))
