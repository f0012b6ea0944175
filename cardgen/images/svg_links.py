"""The links in an SVG. A renderer gets none as it was written, only ones that we make and that can't be a path."""

import base64
import re
from urllib.parse import unquote

from lxml import etree

from cardgen.core.bitmap import content_key
from cardgen.sources.svg_tree import Element

REFERENCE = re.compile(r"""url\(\s*["']?#([^)"'\s]+)""")
LINK_WITHIN = re.compile(r"#[\w-]+")  # as we write it: with no slash, dot or colon


def take_links(root: Element) -> dict[Element, str]:
    """Take every link out of a tree, and return them by their elements."""
    links = {}
    for element in root.iter():
        for key in [key for key in element.attrib if etree.QName(key).localname == "href"]:
            links[element] = element.attrib.pop(key).strip()
    return links


def link_within(root: Element, links: dict[Element, str]) -> dict[Element, str]:
    """Link the elements again that name another of the tree, and return the rest of the links."""
    own = {f"#{element.get('id')}" for element in root.iter() if "id" in element.attrib}
    names: dict[str, str] = {}
    rest = {}
    for element, link in links.items():
        if link in own and element.tag != "image":
            names[link[1:]] = _plain_name(link[1:])
            element.set("href", f"#{names[link[1:]]}")
        else:
            rest[element] = link
    if changed := {old: new for old, new in names.items() if old != new}:
        _rename(root, changed)
    return rest


def embedded_bytes(link: str) -> bytes:
    """Return what a `data:` link holds. Raises ValueError."""
    return base64.b64decode(unquote(link.partition(";base64,")[2]) + "==")


def _plain_name(name: str) -> str:
    """A name that is plain stays, since a style sheet may select by it."""
    return name if LINK_WITHIN.fullmatch(f"#{name}") else f"id-{content_key(name.encode())}"


def _rename(root: Element, names: dict[str, str]) -> None:
    def renamed(text: str) -> str:
        return REFERENCE.sub(lambda found: found[0].removesuffix(found[1]) + names.get(found[1], found[1]), text)

    for element in root.iter():
        for key, value in element.items():
            element.set(key, names.get(value, value) if key == "id" else renamed(value))
        if element.tag == "style" and element.text:
            element.text = renamed(element.text)
