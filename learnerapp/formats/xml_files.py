"""XML that is safe to read: no entity is expanded and nothing is fetched."""

from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from learnerapp.formats.sources import Source
from learnerapp.messages import tr


def xml_root(source: Source) -> Element:
    """Tags and attributes lose their namespaces. The text is decoded first, since expat cannot read GBK."""
    try:
        root: Element = fromstring(source.text().lstrip())
    except DefusedXmlException:
        raise source.error(tr("it defines XML entities, which are not expanded")) from None
    except ParseError as error:
        raise source.error(tr("it is not well-formed XML"), error.position[0]) from None
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        for name in [name for name in element.attrib if "}" in name]:
            element.set(name.rpartition("}")[2], element.attrib[name])
    return root
