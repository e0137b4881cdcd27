"""Changes that move a sentence towards formal writing or towards conversation."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from learnerapp.study.grammar import article_for, forms, is_marked
from learnerapp.study.rules import Aim, Rule, Word, matches
from learnerapp.text.tagger import tagger, treebank_words
from learnerapp.text.words import TOKEN, fold

_TOKEN_OR_STOP = re.compile(f"{TOKEN.pattern}|\\.")
# An opening quotation mark that is never closed runs to the end of its paragraph.
_QUOTED = re.compile(
    r"“[^”]*”?|(?<![\w.,?!])\"[^\"]*\"?|(?<![\w.,?!])['‘](?=[A-Za-z])(?!(?:em|cause|til)\b)(?:[^'’]|['’](?=\w))*+['’]|「[^」]*」"
)
_HAVE = frozenset({"have", "has", "had", "'ve"})
_NEXT_WORD = re.compile(r"\s*(\S*)")


@dataclass(frozen=True)
class Suggestion:
    """Each replacement can take the place of `text`, which is `[start:end]`. With none, it is advice only."""

    start: int
    end: int
    text: str
    replacements: list[str]
    kind: str
    reason: str
    reason_zh: str
    # The words that prompted it. `text` may also hold an article or a neighbour that must change with them.
    wording: str

    def applied(self, sentence: str, replacement: str) -> str:
        return sentence[: self.start] + replacement + sentence[self.end :]


def quoted_spans(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _QUOTED.finditer(text)]


def _spans(sentence: str) -> Iterator[tuple[int, int]]:
    for token in _TOKEN_OR_STOP.finditer(sentence):
        parts = treebank_words(fold(token[0]))
        cut = token.end() - len(parts[-1])
        yield from (
            ((token.start(), cut), (cut, token.end())) if len(parts) == 2 and cut > token.start() else (token.span(),)
        )


def tagged_words(sentences: Sequence[str]) -> Iterator[list[Word]]:
    spans = [list(_spans(sentence)) for sentence in sentences]
    typed = [[sentence[start:end] for start, end in found] for sentence, found in zip(sentences, spans, strict=True)]
    for sentence, found, words, tags in zip(sentences, spans, typed, tagger().tag(typed), strict=True):
        # A mark's tag is often the mark itself, and "$" or "." would pass for the sentence's edge or a full stop.
        inner = (
            Word(fold(w), tag if tag[0].isalpha() else "MARK", *span)
            for w, tag, span in zip(words, tags, found, strict=True)
        )
        yield [
            Word("^", "EDGE", 0, 0),
            *(w._replace(text="mark") if w.text in "^$" else w for w in inner),
            Word("$", "EDGE", len(sentence), len(sentence)),
        ]


def _form_tags(rule: Rule, words: Sequence[Word], first: int) -> list[str]:
    """The forms that the matched verb or noun may be in, the likeliest first."""
    word = words[first]
    possible = rule.match[0].form_tags.get(word.text, ["VB"])
    likeliest = word.tag if word.tag in possible else "VBD" if word.tag == "VBN" and "VBD" in possible else possible[0]
    before = {word.text for word in words[max(first - 2, 0) : first]}
    if "VBN" in possible and len(possible) > 2 and before & _HAVE and "to" not in before:
        return ["VBN"]  # "have come" and "had put" look like plain forms
    # "They put off the trip" may be past or present.
    is_open = {"VBP", "VBD"} <= set(possible) and words[first - 1].text in ("i", "you", "we", "they")
    return [likeliest, *(["VBD", "VBP"] if is_open else [])]


def _filled(replacement: str, tag: str, typed: list[str]) -> str:
    if replacement == "-":
        return ""
    inflected = (forms(part).get(tag, [part[:-1]])[0] if is_marked(part) else part for part in replacement.split())
    return " ".join(inflected).format("", *typed)


def _in_case_of(old: str, new: str, *, opens: bool) -> str:
    if old.isupper() and len(old) > 3:
        return new.upper()
    return new[:1].upper() + new[1:] if old[:1].isupper() and (opens or not re.match(r"I\b", old)) else new


def _suggestion(sentence: str, words: Sequence[Word], rule: Rule, first: int, stop: int) -> Suggestion:
    start, end = words[first].start, words[stop - 1].end
    wording, opens = sentence[start:end], not any(map(str.isalnum, sentence[:start]))
    typed = [sentence[word.start : word.end] for word in words[first:stop]]
    # A copied word takes its capital from its new place.
    typed = [
        text.lower() if not at and text != "I" and words[first].tag[:3] != "NNP" else text
        for at, text in enumerate(typed)
    ]
    news = list(
        dict.fromkeys(_filled(r, tag, typed) for r in rule.replacements for tag in _form_tags(rule, words, first))
    )
    if "’" in sentence:
        news = [new.replace("'", "’") for new in news]
    if news == [""] and opens and (following := _NEXT_WORD.match(sentence, end)):
        news, end = [following[1]], following.end()
    elif news == [""]:
        start = len(sentence[:start].rstrip())
    news = [_in_case_of(wording, new, opens=opens) for new in news]
    article = words[first - 1]
    if article.text in ("a", "an") and any(article_for(new) != article.text for new in news if new):
        typed_article, gap = sentence[article.start : article.end], sentence[article.end : start]
        news, start = (
            [_in_case_of(typed_article, article_for(new), opens=True) + gap + new for new in news],
            article.start,
        )
    return Suggestion(start, end, sentence[start:end], news, rule.kind, rule.reason, rule.reason_zh, wording)


def _is_a_name(sentence: str, words: Sequence[Word], first: int, stop: int) -> bool:
    """A capital within the sentence, or on the next word too, marks a name or a title: "Kids Club"."""
    capitals = [sentence[w.start : w.end].istitle() and w.text != "i" for w in words[first : max(stop, first + 2)]]
    if words[first].tag.startswith("NNP") and stop - first > 1 and words[first + 1].text[0] == "'":
        return False
    is_opening = words[first - 1].tag in ("EDGE", "MARK")
    return capitals[0] and (
        not is_opening
        or (
            capitals[1]
            and words[first].tag != "UH"
            and words[first + 1].tag[:3] == "NNP"
            and words[first].tag[:2] in ("NN", "JJ")
        )
    )


def suggest(sentences: Sequence[str], aim: Aim = "written") -> list[list[Suggestion]]:
    """For each sentence. Quoted speech and names are left in peace."""
    found = []
    for sentence, words in zip(sentences, tagged_words(sentences), strict=True):
        quoted = quoted_spans(sentence)
        found.append(
            [
                _suggestion(sentence, words, rule, first, stop)
                for rule, first, stop in matches(words, aim)
                if not any(start <= words[first].start < end for start, end in quoted)
                and not _is_a_name(sentence, words, first, stop)
            ]
        )
    return found
