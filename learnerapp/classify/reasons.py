"""An explanation in plain words."""

from dataclasses import dataclass

from learnerapp.classify.explanation import Explanation, Term
from learnerapp.classify.verdicts import Verdict
from learnerapp.messages import Text, tr

KIND_NAMES = {
    "contraction": tr("contraction"),
    "idiom": tr("idiom"),
    "slang": tr("informal word"),
    "filler": tr("filler"),
    "greeting": tr("set phrase of talk"),
    "phrasal": tr("phrasal verb"),
    "vague": tr("vague wording"),
    "intensifier": tr("intensifier"),
    "personal": tr("personal pronoun"),
    "question": tr("direct question"),
    "exclamation": tr("exclamation"),
    "connector": tr("formal linking word"),
    "formal": tr("formal wording"),
    "passive": tr("passive"),
    "nominalisation": tr("abstract noun"),
    "learned": tr("long word"),
    "relative": tr("relative clause"),
}
_MOST_TERMS = 4
# A reason must weigh this much of the heaviest one.
_WORTH_NAMING = 0.2


@dataclass(frozen=True, slots=True)
class Reason:
    name: Text
    terms: list[str]


def headline(verdict: Verdict) -> Text:
    if verdict.label is None:
        return tr("Not judged")
    if verdict.neutral:
        return tr("Fits both, leans spoken") if verdict.label == "spoken" else tr("Fits both, leans written")
    return tr("Spoken") if verdict.label == "spoken" else tr("Written")


def _name(term: Term) -> Text:
    if term.field == "zh":
        return tr("in the Chinese")
    if term.kind:
        return KIND_NAMES[term.kind]
    return tr("everyday wording") if term.weight < 0 else tr("wording typical of prose")


def reasons(explanation: Explanation, usual_ranges: dict[str, dict[str, list[float]]]) -> list[Reason]:
    """What pulled hardest towards the label."""
    verdict = explanation.verdict
    if verdict.label is None or verdict.sl is None or verdict.asn is None:
        return []
    side = 1 if verdict.label == "written" else -1
    pulling = [term for term in explanation.terms if side * term.weight > 0]
    least = _WORTH_NAMING * max((abs(term.weight) for term in pulling), default=0)
    nameable = [term for term in pulling if abs(term.weight) >= least and (term.kind or term.term[0].isalnum())]
    grouped: dict[Text, list[str]] = {}
    # A named marker teaches more than a slightly heavier "the".
    for term in sorted(nameable, key=lambda term: -abs(term.weight) * (2 if term.kind else 1))[:_MOST_TERMS]:
        if term.term not in grouped.setdefault(_name(term), []):
            grouped[_name(term)].append(term.term)
    found = [Reason(name, terms) for name, terms in grouped.items()]
    # A statistic is a reason where it pulls this way and lies outside the other label's usual range.
    other = usual_ranges["spoken" if side > 0 else "written"]
    statistics = [
        (verdict.asn, explanation.asn_weight, other["asn"], tr("long words") if side > 0 else tr("short words")),
        (verdict.sl, explanation.sl_weight, other["sl"], tr("a long sentence") if side > 0 else tr("a short sentence")),
    ]
    for value, weight, (low, high), name in statistics:
        if side * weight > 0 and (value > high if side > 0 else value < low):
            found.append(Reason(name, []))
    return found
