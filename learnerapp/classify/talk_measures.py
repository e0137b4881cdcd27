"""Numbers about a stretch of talk that need no vocabulary: how turns are taken, and how words come back."""

import numpy as np

from learnerapp.messages import tr
from learnerapp.text.stretches import Doubles, Stretches
from learnerapp.text.words import Indexes

TURN_BANDS = [4, 10, 25, 60, 150, 400]
# Each measure's name, and the plain name under which it is explained.
TURN_GROUPS = {
    "short_turns": tr("words in short turns"),
    "middling_turns": tr("words in turns of middling length"),
    "long_turns": tr("words in long turns"),
    "turn_length": tr("length of turns"),
    "main_speaker": tr("main speaker's share"),
    "other_speakers": tr("other speakers' shares"),
    "speakers": tr("number of speakers"),
    "back_and_forth": tr("back and forth between two"),
}
TURN_MEASURES = (
    ["short_turns"] * 2 + ["middling_turns"] * 3 + ["long_turns"] * 2 + ["turn_length"] * 4 + ["back_and_forth"]
) + 2 * (["main_speaker"] + ["other_speakers"] * 4 + ["speakers"] * 3)
WORD_GROUPS = {
    "echoes": tr("words repeated at once"),
    "repeats": tr("words and phrases that come back"),
    "word_length": tr("length of words"),
    "switching": tr("changes in how personal it is"),
}
WORD_MEASURES = ["echoes", "repeats", "repeats", "repeats", "word_length", "word_length", "switching"]
_PERSONAL = frozenset({"i", "you", "we", "me", "my", "your", "our", "us"})
_SCENE, _PASSAGE = 300, 50  # terms


def _windows(stretches: Stretches, length: int) -> tuple[Indexes, Indexes]:
    """Cuts each stretch into equal parts of about this length. Gives each term's part, and each part's stretch."""
    parts = np.maximum(1, (stretches.sizes + length // 2) // length)
    owners = stretches.owners
    windows = (np.cumsum(parts) - parts)[owners] + stretches.offsets * parts[owners] // stretches.sizes[owners]
    return windows, np.repeat(np.arange(stretches.size), parts)


def _means(owners: Indexes, values: Doubles, size: int) -> Doubles:
    means: Doubles = np.bincount(owners, values, size) / np.bincount(owners, minlength=size).clip(1)
    return means


def runs(owners: Indexes, voices: Indexes) -> tuple[Indexes, Indexes]:
    """Where each turn starts, and its length."""
    starts = np.flatnonzero(np.diff(owners, prepend=-1) | np.diff(voices, prepend=-2))
    return starts, np.diff(starts, append=len(owners))


def _floor(owners: Indexes, voices: Indexes, size: int) -> tuple[list[Doubles], Indexes]:
    """How the words are shared among speakers, and who has the most."""
    starts, lengths = runs(owners, voices)
    most = voices.max(initial=0) + 2
    pairs, which = np.unique(owners[starts] * most + voices[starts] + 1, return_inverse=True)
    words = np.bincount(which, lengths)
    order = np.lexsort((-words, pairs // most))
    owner, voice, words = pairs[order] // most, pairs[order] % most - 1, words[order]
    rank = np.arange(len(owner)) - np.searchsorted(owner, owner)
    share = words / np.bincount(owner, words, size)[owner]
    shares = np.bincount(4 * owner + rank.clip(max=3), share, 4 * size).reshape(size, 4).T
    # Someone who only says "good morning" does not make a monologue a dialogue.
    number = np.bincount(owner, share > 0.01, size).clip(1)
    main = np.zeros(size, np.intp)
    main[owner[rank == 0]] = voice[rank == 0]
    return [
        shares[0],
        *np.sqrt(shares[1:]),
        shares[1] / shares[0].clip(1e-9),
        np.log(number),
        number == 1,
        number == 2,
    ], main


def turn_taking(stretches: Stretches) -> tuple[Doubles, Indexes]:
    """The columns of `TURN_MEASURES`, and each stretch's main speaker."""
    size, words = stretches.size, stretches.sizes.clip(1)
    starts, lengths = runs(stretches.owners, stretches.voices)
    owners, voices, bands = stretches.owners[starts], stretches.voices[starts], len(TURN_BANDS) + 1
    cells = owners * bands + np.searchsorted(TURN_BANDS, lengths, "right")
    in_bands = np.bincount(cells, lengths, size * bands).reshape(size, bands).T / words
    log_lengths = np.log(lengths.clip(max=TURN_BANDS[-1]))
    comes_back = np.zeros(len(starts))
    comes_back[2:] = (voices[2:] == voices[:-2]) & (owners[2:] == owners[:-2])
    overall, main = _floor(stretches.owners, stretches.voices, size)
    scenes, of_scene = _windows(stretches, _SCENE)
    columns = [
        *np.sqrt(in_bands),
        _means(owners, (lengths < 3).astype(np.float64), size),
        np.sqrt((np.bincount(owners, minlength=size) - 1).clip(0) / words),
        _means(owners, log_lengths, size),
        np.bincount(owners, lengths * log_lengths, size) / words,
        _means(owners, comes_back, size),
        *overall,
        *(_means(of_scene, values, size) for values in _floor(scenes, stretches.voices, len(of_scene))[0]),
    ]
    return np.stack(columns, 1), main


def _gaps(keys: Indexes, stretches: Stretches) -> Indexes:
    """How far back each key last stood in its stretch; very far if it is new."""
    count = len(keys)
    ordered = np.sort(keys % ((1 << 62) // max(count, 1)) * count + np.arange(count))
    key, at = np.divmod(ordered, max(count, 1))
    gaps = np.full(count, 1 << 30)
    gaps[at[1:]] = np.where(key[1:] == key[:-1], np.diff(at), 1 << 30)
    return np.where(gaps <= stretches.offsets, gaps, 1 << 30)


def word_use(stretches: Stretches) -> Doubles:
    """The columns of `WORD_MEASURES`."""
    distinct, ids = stretches.talk.distinct, stretches.ids
    letters = np.fromiter(map(len, distinct), np.intp, len(distinct)).clip(max=15)[ids]
    gaps, pair_gaps = _gaps(ids, stretches), _gaps(ids * len(distinct) + np.roll(ids, 1), stretches)
    passages, of_passage = _windows(stretches, _PASSAGE)
    personal = np.sqrt(_means(passages, np.array([w in _PERSONAL for w in distinct], float)[ids], len(of_passage)))
    spread = _means(of_passage, personal**2, stretches.size) - _means(of_passage, personal, stretches.size) ** 2
    repeats = (gaps <= 4, gaps <= 50, (gaps <= 100) & ~stretches.is_function_word, pair_gaps <= 100)
    columns = [*(np.sqrt(stretches.shares(found)) for found in repeats), stretches.shares(letters)]
    return np.stack([*columns, stretches.shares(letters > 7), np.sqrt(spread.clip(0))], 1)


def measure_places(stretches: Stretches, name: str) -> list[tuple[int, int]]:
    """The terms of one stretch that a measure is about: each first one, and the one after the last."""
    words = [stretches.talk.distinct[at] for at in stretches.ids.tolist()]
    if name in WORD_GROUPS:
        gaps = _gaps(stretches.ids, stretches)
        found = {
            "echoes": gaps <= 4,
            "repeats": (gaps <= 100) & ~stretches.is_function_word,
            "word_length": np.array([len(word) > 7 for word in words]),
            "switching": np.array([word in _PERSONAL for word in words]),
        }[name]
        return [(at, at + 1) for at in np.flatnonzero(found).tolist()]
    starts, lengths = runs(stretches.owners, stretches.voices)
    is_main = stretches.voices[starts] == _floor(stretches.owners, stretches.voices, 1)[1][0]
    short, long = lengths < TURN_BANDS[1], lengths >= TURN_BANDS[4]
    whole = {"short_turns": short, "long_turns": long, "middling_turns": ~short & ~long, "other_speakers": ~is_main}
    whole |= {"main_speaker": is_main, "role": is_main}
    # The other measures are about changes of speaker, so each turn's first word stands for it.
    spans = (
        zip(starts[whole[name]], (starts + lengths)[whole[name]], strict=True)
        if name in whole
        else zip(starts, starts + 1, strict=True)
    )
    return [(int(start), int(stop)) for start, stop in spans]
