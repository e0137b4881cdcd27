"""A model's card: what it is, what it learnt from, how well it does, and where it fails."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from learnerapp.training.corpus import Corpus
from learnerapp.training.measures import Confusion

Card = dict[str, Any]
# For each test set, its figures by name.
Figures = Mapping[str, Mapping[str, float]]
LICENCE = "CC BY-NC-SA 4.0"


def card(name: str, method: str, figures: Figures, confusion: Confusion | None, limits: Sequence[str] = ()) -> Card:
    """`confusion` belongs to the first test set of `figures`."""
    return {
        "name": name,
        "method": method,
        "figures": {test: {k: round(value, 4) for k, value in found.items()} for test, found in figures.items()},
        "confusion": confusion and {"labels": confusion.labels, "counts": confusion.counts.tolist()},
        "limits": list(limits),
    }


def credits_of(corpus: Corpus, sources: Iterable[str]) -> Card:
    used = [corpus.sources[name] for name in sorted(set(sources) & set(corpus.sources))]
    restricted = any(source["tier"] == "noncommercial" for source in used)
    return {
        "licence": f"{LICENCE}, since some sources are non-commercial" if restricted else "CC BY-SA 4.0",
        "sources": [{key: source[key] for key in ("title", "credit", "licence")} for source in used],
    }


def _table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> Iterator[str]:
    yield ""
    for cells in (titles, ["---"] * len(titles), *rows):
        yield "| " + " | ".join(str(cell).replace("|", "/") for cell in cells) + " |"
    yield ""


def _markdown(card: Card) -> Iterator[str]:
    yield from (f"# {card['name']}", "", card["method"], "", f"Licence: {card['licence']}.", "", "## Figures")
    rows = ((test, name, f"{value:.3f}") for test, found in card["figures"].items() for name, value in found.items())
    yield from _table(["Test set", "Figure", "Value"], rows)
    if card["confusion"]:
        confusion = Confusion.from_card(card)
        yield f"By label, on: {next(iter(card['figures']))}."
        by_label = confusion.by_label()
        cells = (
            [f"{v:.1f}" if isinstance(v, float) else v for v in row] for row in zip(*by_label.values(), strict=True)
        )
        yield from _table(list(by_label), cells)
    yield from ("## Limits", "", *(f"- {limit}" for limit in card["limits"]), "", "## Data")
    # The corpus's notes on where each licence was read are left out.
    credited = ((s["title"], s["credit"], s["licence"].split(" (")[0]) for s in card["sources"])
    yield from _table(["Source", "Credit", "Licence"], credited)


def write_card(card: Card, model_path: Path) -> None:
    model_path.with_suffix(".md").write_text("\n".join(_markdown(card)), "utf-8")
