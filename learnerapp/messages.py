"""Words for the user. They are made in English, and keep what the window needs to show them in Chinese."""

from collections.abc import Mapping


class Text(str):
    source: str
    values: Mapping[str, object]


def worded(wording: str, source: str, values: Mapping[str, object]) -> Text:
    text = Text(wording.format(**values) if values else wording)
    text.source, text.values = source, values
    return text


def tr(source: str, /, **values: object) -> Text:
    """Qt's lupdate collects the first argument of any function with this name."""
    return worded(source, source, values)
