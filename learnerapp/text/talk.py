"""A batch of transcripts as arrays: sentences, words, tags and turns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

import numpy as np
from numpy.typing import NDArray

from learnerapp.text.sentences import english_sentences
from learnerapp.text.tagger import REACH, tagger, treebank_words
from learnerapp.text.words import CACHED_WORDS, TOKEN_OR_CHARACTER, Indexes, Tokens, expanded

_FILLER = re.compile(r"(?:u+[hm]+|e+r+m*|e+h+m*|a+h+m*|h*m{2,}|hm+|mhm+|huh|aha)(?:-?(?:h*m+|huh|hum|uh))*|u")
# Spellings that show the transcriber, not the speaker.
_SPELLINGS = {
    "ok": "okay", "o.k": "okay", "alright": "all right", "gonna": "going to", "wanna": "want to", "gotta": "got to",
    "kinda": "kind of", "sorta": "sort of", "dunno": "don't know", "cause": "because", "cos": "because",
    "cuz": "because", "em": "them", "til": "until", "till": "until", "yep": "yeah", "yup": "yeah", "yea": "yeah",
    "ya": "you", "mister": "mr", "percent": "per cent", "im": "i'm", "ive": "i've",
    **{word.replace("'", ""): word for word in """don't doesn't didn't isn't wasn't aren't can't won't couldn't wouldn't
       haven't that's there's what's he's she's you're they're you've we've they've you'll""".split()},  # noqa: SIM905
}  # fmt: skip


@dataclass(frozen=True)
class Transcript:
    """`texts` are its utterances, cues or paragraphs. A speaker of None is unknown."""

    texts: list[str]
    speakers: list[str | None]
    id: str | int = ""
    starts: Sequence[float | None] = ()
    columns: Mapping[str, Any] = field(default_factory=dict)
    # The file's own words and tags, where it has them.
    tagged: list[tuple[str, str]] | None = None


@lru_cache(CACHED_WORDS)
def terms_of(token: str) -> tuple[str, ...]:
    if not token[0].isalnum() or _FILLER.fullmatch(token):
        return ()
    return tuple(chain(*map(treebank_words, _SPELLINGS.get(token, token).split())))


def _repeated(sizes: Sequence[int]) -> Indexes:
    return np.repeat(np.arange(len(sizes)), sizes)


class Talk:
    """Terms are the words as the tagger sees them: no marks, no fillers, no stutters, "do n't" for "don't"."""

    def __init__(self, transcripts: Sequence[Transcript]) -> None:
        self.transcripts, self.size = transcripts, len(transcripts)
        split = [english_sentences(text) for transcript in transcripts for text in transcript.texts]
        self.sentences = list(chain.from_iterable(split))
        self.tokens = Tokens(self.sentences, with_chinese=True)
        self.utterance_of_sentence = _repeated(list(map(len, split)))
        self.transcript_of_utterance = _repeated([len(transcript.texts) for transcript in transcripts])
        self.transcript_of_sentence = self.transcript_of_utterance[self.utterance_of_sentence]
        self.distinct, ids, origins = expanded(self.tokens.ids, list(map(terms_of, self.tokens.distinct)))
        owners = self.transcript_of_sentence[self.tokens.sentence_of[origins]]
        fresh = (np.diff(ids, prepend=-1) != 0) | (np.diff(owners, prepend=-1) != 0)
        self.ids: Indexes = ids[fresh]
        self.token_of: Indexes = origins[fresh]
        self.transcript_of: Indexes = owners[fresh]
        self.edges: Indexes = np.searchsorted(self.transcript_of, np.arange(self.size + 1))

    @cached_property
    def number_of(self) -> dict[str, int]:
        return {term: at for at, term in enumerate(self.distinct)}

    @cached_property
    def tags(self) -> Indexes:
        """A transcript is tagged as one stream, so that its tags do not depend on how it was cut or punctuated."""
        places = np.arange(len(self.ids)) + REACH * self.transcript_of
        laid = np.full(len(self.ids) + REACH * self.size, -1)
        laid[places] = self.ids
        return tagger().tag_ids(self.distinct, laid).take(places)

    @cached_property
    def voice_of_utterance(self) -> Indexes:
        """Speakers numbered within their transcript; -1 is unknown."""
        voices: list[int] = []
        for transcript in self.transcripts:
            number = {name: at for at, name in enumerate(dict.fromkeys(filter(None, transcript.speakers)))}
            voices += [number.get(name or "", -1) for name in transcript.speakers]
        return np.array(voices, np.intp)

    @cached_property
    def voices(self) -> Indexes:
        """Each term's speaker."""
        return self.voice_of_utterance[self.utterance_of_sentence[self.tokens.sentence_of[self.token_of]]]

    def per_transcript(self, of_sentences: NDArray[Any]) -> NDArray[np.float64]:
        return np.bincount(self.transcript_of_sentence, of_sentences, self.size).astype(np.float64)

    def term_offsets(self, row: int) -> Indexes:
        """For each term of one transcript: the number of its utterance, and its start and end there."""
        first, stop = np.searchsorted(self.transcript_of_sentence, [row, row + 1]).tolist()
        texts, skipped = self.transcripts[row].texts, int(np.searchsorted(self.transcript_of_utterance, row))
        offsets: list[tuple[int, int, int]] = []
        last, at = -1, 0
        for sentence, number in zip(
            self.sentences[first:stop], (self.utterance_of_sentence[first:stop] - skipped).tolist(), strict=True
        ):
            at = texts[number].index(sentence, at if number == last else 0)
            offsets += [
                (number, at + found.start(), at + found.end()) for found in TOKEN_OR_CHARACTER.finditer(sentence)
            ]
            last, at = number, at + len(sentence)
        tokens = self.token_of[self.edges[row] : self.edges[row + 1]] - self.tokens.counts[:first].sum()
        found: Indexes = np.array(offsets, np.intp).reshape(-1, 3)[tokens]
        return found
