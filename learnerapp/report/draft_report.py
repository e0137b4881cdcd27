"""A draft with its notes, and a class's essays, as HTML."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from learnerapp.messages import tr
from learnerapp.report import page
from learnerapp.report.markup import LIGHT, SIGNS, Wording
from learnerapp.study.draft import Essay, Sentence, common_wordings, to_look_at
from learnerapp.study.rules import Aim
from learnerapp.study.suggestions import Suggestion

AIMS = {"written": tr("Aim: formal writing"), "spoken": tr("Aim: conversation")}
ESSAY_TITLES = [tr("Essay"), tr("Words"), tr("Spoken"), tr("Written"), tr("Score"), tr("Suggestions")]
WORDING_TITLES = [tr("Wording"), tr("Essays"), tr("Times")]


def _note(suggestion: Suggestion) -> str:
    change = " → " + " / ".join(new or "∅" for new in suggestion.replacements) if suggestion.replacements else ""
    reasons = f"{escape(suggestion.reason)} {escape(suggestion.reason_zh)}"
    return f'<b>{escape(suggestion.text + change)}</b><br><span class="faint">{reasons}</span>'


def _tinted(sentence: Sentence, number: int | None) -> str:
    style = f"background-color:{LIGHT.tint(LIGHT.of_kind(sentence.register), 0.16)}" if sentence.register else ""
    return f'<span style="{style}">{escape(sentence.text)}</span>' + (f"<sup>{number}</sup>" if number else "")


def draft_report(sentences: list[Sentence], aim: Aim, say: Wording = str) -> Iterator[str]:
    numbers = {at: number for number, at in enumerate(sorted(to_look_at(sentences, aim)), 1)}
    key = (
        f'<span style="color:{LIGHT.of_kind(k)}">{SIGNS[k]} {escape(say(name))}</span>'
        for k, name in (("spoken", tr("Spoken")), ("written", tr("Written")))
    )
    paragraphs = groupby(enumerate(sentences), lambda found: found[1].paragraph)
    notes = (
        [
            str(number),
            f"{SIGNS[sentences[at].register or 'both']}&nbsp;{sentences[at].verdict.score:.1f}",
            escape(sentences[at].text),
            "<br>".join(map(_note, sentences[at].suggestions)),
        ]
        for at, number in numbers.items()
    )
    body = [
        f"<p>{escape(say(AIMS[aim]))} &nbsp; {' &nbsp; '.join(key)}</p>",
        *(f"<p>{' '.join(_tinted(sentence, numbers.get(at)) for at, sentence in run)}</p>" for _, run in paragraphs),
        page.heading(say(tr("Notes"))),
        *page.table(["", *map(say, (tr("Score"), tr("Sentence"), tr("Suggestions")))], notes),
    ]
    return page.whole_page(say(tr("Draft")), body)


def essay_cells(essay: Essay) -> list[str]:
    score = "" if essay.score is None else f"{essay.score:.1f}"
    return [
        essay.name,
        f"{essay.words:,}",
        f"{essay.spoken:.0%}",
        f"{essay.written:.0%}",
        score,
        str(essay.wordings.total()),
    ]


def class_report(essays: list[Essay], say: Wording = str) -> Iterator[str]:
    body = [
        *page.table(list(map(say, ESSAY_TITLES)), (list(map(escape, essay_cells(essay))) for essay in essays)),
        page.heading(say(tr("The class's most common wordings"))),
        *page.table(
            list(map(say, WORDING_TITLES)), ([escape(str(cell)) for cell in row] for row in common_wordings(essays))
        ),
    ]
    return page.whole_page(say(tr("Essays")), body)
