"""Pieces of HTML that the window and the reports share. They keep to what Qt's rich text can show."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from html import escape

from learnerapp.classify.explanation import Term
from learnerapp.classify.reasons import Reason
from learnerapp.classify.verdicts import Verdict
from learnerapp.messages import tr

# Puts a message into the reader's language.
Wording = Callable[[str], str]
_FAINTEST = 0.08


@dataclass(frozen=True)
class Colours:
    """Orange against blue stays distinct under every common kind of colour blindness."""

    paper: str
    window: str
    ink: str
    faint: str
    line: str
    accent: str
    spoken: str
    written: str
    warning: str

    def tint(self, colour: str, strength: float) -> str:
        parts = ((int(colour[at : at + 2], 16), int(self.paper[at : at + 2], 16)) for at in (1, 3, 5))
        return "#" + "".join(f"{round(strength * own + (1 - strength) * paper):02x}" for own, paper in parts)

    def of_weight(self, weight: float) -> str:
        return self.spoken if weight < 0 else self.written

    def of_kind(self, kind: str | None) -> str:
        return {"spoken": self.spoken, "written": self.written}.get(kind or "", self.faint)


LIGHT = Colours("#ffffff", "#f3f4f6", "#1c2127", "#5d6672", "#d9dde3", "#0f766e", "#b45309", "#1d63b5", "#b42318")
DARK = Colours("#22262c", "#181b20", "#e8eaed", "#a0a8b3", "#3a404a", "#3fc1b0", "#f7a654", "#7db7f7", "#ff8a80")
SIGNS = {"spoken": "●", "written": "■", "both": "◆", None: "–"}
KIND_NAMES = {"spoken": tr("Spoken"), "both": tr("Fits both"), "written": tr("Written"), None: tr("Not judged")}
ASN_HINT = tr("Average syllable number: syllables for each word. Speech prefers short words.")
FK_HINT = tr("Flesch-Kincaid grade: 0.39 × SL + 11.8 × ASN − 15.59, roughly the school year needed to read it.")


def kind_of(verdict: Verdict) -> str | None:
    return "both" if verdict.neutral else verdict.label


def coloured(text: str, terms: Iterable[Term], field: str, colours: Colours, *, linked: bool = False) -> str:
    """Spoken terms are underlined as well, so that colour is not the only sign. A link is the term's offsets."""
    terms = list(terms)
    heaviest = max((abs(term.weight) for term in terms), default=0) or 1
    parts, at = [], 0
    for term in sorted((term for term in terms if term.field == field), key=lambda term: term.start):
        strength = abs(term.weight) / heaviest
        style = f"color:{colours.ink};text-decoration:{'underline' if strength > 0.3 and term.weight < 0 else 'none'}"
        if strength > _FAINTEST:
            style += f";background-color:{colours.tint(colours.of_weight(term.weight), 0.08 + 0.34 * strength)}"
        tag, link = ("a", f' href="{term.start}:{term.end}"') if linked and term.term[0].isalpha() else ("span", "")
        parts += [escape(text[at : term.start]), f'<{tag}{link} style="{style}">{escape(term.term)}</{tag}>']
        at = term.end
    return "".join(parts) + escape(text[at:])


def reasons_line(reasons: Sequence[Reason], say: Wording) -> str:
    named = (" ".join([escape(say(r.name)), ", ".join(f"<i>{escape(term)}</i>" for term in r.terms)]) for r in reasons)
    line = say(tr("; ")).join(map(str.strip, named))
    return line[:1].upper() + line[1:] + say(tr(".")) if line else ""
