"""Prepares an SVG's tree for drawing, so that it refers to nothing outside itself."""

import re

from lxml import etree

from cardgen.images.svg_links import REFERENCE, link_within, take_links
from cardgen.sources.svg_tree import Element

_NEEDS_PIXELS = re.compile(r"(?<![\w-])(filter|mask)\s*:(?!\s*none)")
_ONLY_IN_PIXELS = {
    "markers (arrowheads)": r"(?<![\w-])marker(-\w+)?\s*:\s*url",
    "blend modes": r"mix-blend-mode\s*:(?!\s*normal)",
}
_NOT_DRAWN = {
    "a background colour": r"(?<![\w-])background(-color)?\s*:(?!\s*(none|transparent|new))",
    "imported styles": r"@import",
}
_WHITE = ("#fff", "#ffffff", "white")


def tidy(root: Element) -> tuple[list[str], bool]:
    """Put a tree in the order that svglib needs. Return what it holds that won't be drawn, and if it needs pixels."""
    _masks_as_clips(root)
    missing = []
    # svglib finds a gradient or a clip only if it comes before its use.
    definitions = etree.Element("defs")
    definitions.extend(list(root.iter("linearGradient", "radialGradient", "clipPath")))
    root.insert(0, definitions)
    for element, link in link_within(root, take_links(root)).items():
        if element.tag in ("image", "feImage") and link.startswith("data:"):
            element.set("href", link)  # we decode it ourselves
        elif element.tag in ("image", "use", "textPath", "feImage"):
            cure = "the file has no such part" if link.startswith("#") else "embed it instead"
            missing.append(f'a link to "{link[:60]}" ({cure})')
            element.getparent().remove(element)
    styles = _styles(root)
    patterns = {pattern.get("id") for pattern in root.iter("pattern")} & set(REFERENCE.findall(styles))
    needs_pixels = bool(patterns or _NEEDS_PIXELS.search(styles))
    lost = _NOT_DRAWN if needs_pixels else _ONLY_IN_PIXELS | _NOT_DRAWN
    missing += [feature for feature, pattern in lost.items() if re.search(pattern, styles)]
    if any("".join(flow.itertext()).strip() for flow in root.iter("flowRoot")):
        missing.append("flowed text")
    if any(html.getparent().tag != "switch" for html in root.iter("foreignObject")):
        missing.append("embedded HTML")
    return missing, needs_pixels


def _styles(root: Element) -> str:
    """Return every style in the tree as CSS, wherever it was written."""
    sheets = [sheet.text or "" for sheet in root.iter("style")]
    own = [f"{key}:{value}" for element in root.iter() for key, value in element.items() if key not in ("d", "href")]
    return ";".join(sheets + own)


def _masks_as_clips(root: Element) -> None:
    """A mask of solid shapes is a clip, and that is how Figma writes its clips."""
    solid = {mask.get("id"): mask for mask in root.iter("mask") if _is_solid(mask)}
    for element in root.iter():
        found = REFERENCE.match(element.get("mask", ""))
        if found and found[1] in solid and "clip-path" not in element.attrib:
            element.set("clip-path", element.attrib.pop("mask"))
            solid[found[1]].tag = "clipPath"


def _is_solid(mask: Element) -> bool:
    by_alpha = "alpha" in mask.get("style", "") + mask.get("mask-type", "")
    fills = [shape.get("fill", "none").lower() for shape in mask]
    return (
        "maskContentUnits" not in mask.attrib
        and all(fill in _WHITE or (by_alpha and not fill.startswith(("none", "url"))) for fill in fills)
        and not any(re.search("opacity|stroke|style|class", " ".join(shape.keys())) or len(shape) for shape in mask)
    )
