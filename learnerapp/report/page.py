"""A report as one HTML file, with nothing to fetch. Charts are tables, so that Qt can print them to PDF."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape
from pathlib import Path

from learnerapp.report.markup import LIGHT
from learnerapp.saving import replacing

_HEAD = f"""<!DOCTYPE html><html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>body{{font-family:system-ui,sans-serif;color:{LIGHT.ink};background:{LIGHT.paper};max-width:60em;margin:auto}}
td,th{{padding:4px 8px;text-align:left;vertical-align:top}}.faint{{color:{LIGHT.faint}}}
table{{border-collapse:collapse}}.items td{{border-bottom:1px solid {LIGHT.line}}}</style>"""


def bars(rows: Sequence[tuple[str, float, str, str]]) -> str:
    """Each row is a name, a size, the size in words, and a colour."""
    largest = max((size for _, size, _, _ in rows), default=0) or 1
    lines = (
        f'<tr><td>{escape(name)}</td><td><span style="color:{colour}">{"█" * round(30 * size / largest)}</span> '
        f"{escape(words)}</td></tr>"
        for name, size, words, colour in rows
    )
    return f"<table>{''.join(lines)}</table>"


def table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The cells are HTML already."""
    yield '<table class="items" width="100%"><thead><tr>'
    yield "".join(f'<th align="left">{escape(title)}</th>' for title in titles) + "</tr></thead>\n"
    yield from (f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>\n" for row in rows)
    yield "</table>"


def heading(text: str) -> str:
    return f"<h2>{escape(text)}</h2>"


def whole_page(title: str, body: Iterable[str]) -> Iterator[str]:
    yield f"{_HEAD}<title>{escape(title)}</title></head><body><h1>{escape(title)}</h1>\n"
    yield from body
    yield "</body></html>\n"


def save_page(parts: Iterable[str], path: Path) -> None:
    with replacing(path) as draft, draft.open("w", encoding="utf-8") as out:
        out.writelines(parts)
