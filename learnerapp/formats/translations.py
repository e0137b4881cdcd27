"""Translation memories: TMX, and XLIFF 1 and 2."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from learnerapp.formats.bilingual import is_chinese
from learnerapp.formats.records import Choices, Document, Entry, Pairing
from learnerapp.formats.sources import Source
from learnerapp.formats.xml_files import xml_root

# These hold the original file's markup, not words.
_MARKUP = frozenset({"bpt", "ept", "ph", "it", "ut"})


def _inner(element: Element) -> str:
    own = "" if element.tag in _MARKUP else (element.text or "") + "".join(map(_inner, element))
    return own + (element.tail or "")


def _words(element: Element | None) -> str:
    return "" if element is None else " ".join(((element.text or "") + "".join(map(_inner, element))).split())


def _memory_unit(unit: Element) -> Entry:
    texts = {side.get("lang", "").lower(): _words(side.find("seg")) for side in unit.findall("tuv")}
    chinese = [code for code in texts if code.startswith(("zh", "cmn"))]
    # Without English, another language takes its place and gets a note, so that no unit goes missing.
    others = sorted((code for code in texts if code not in chinese), key=lambda code: not code.startswith("en"))
    own = {"id": unit.get("tuid")} if unit.get("tuid") else {}
    own |= {code: texts[code] for code in others[1:] + chinese[1:]}
    return Entry(texts[others[0]] if others else "", texts[chinese[0]] if chinese else "", Pairing.ROW, own)


def read_tmx(source: Source, choices: Choices) -> Iterator[Document]:
    yield Document(source.name, map(_memory_unit, xml_root(source).iter("tu")))


def _segments(unit: Element) -> Iterator[tuple[str, str]]:
    if unit.tag == "unit":
        yield from ((_words(part.find("source")), _words(part.find("target"))) for part in unit.findall("segment"))
    else:
        yield _words(unit.find("source")), _words(unit.find("target"))


def _xliff_entries(parent: Element, into_english: bool, translated: bool = True) -> Iterator[Entry]:
    for element in parent:
        wanted = {"no": False, "yes": True}.get(element.get("translate", ""), translated)
        if element.tag not in ("unit", "trans-unit"):
            target = element.get("target-language") or element.get("trgLang")
            yield from _xliff_entries(element, target.lower().startswith("en") if target else into_english, wanted)
            continue
        for text, other in _segments(element) if wanted else ():
            if (into_english and other) or (is_chinese(text) and not is_chinese(other)):
                text, other = other, text
            if text or other:
                own = {"id": element.get("id")} | ({"translation": other} if other and not is_chinese(other) else {})
                yield Entry(text, "" if "translation" in own else other, Pairing.ROW, own)


def read_xliff(source: Source, choices: Choices) -> Iterator[Document]:
    root = xml_root(source)
    yield Document(source.name, _xliff_entries(root, root.get("trgLang", "").lower().startswith("en")))
