"""A deck's fonts and colours, for whatever has no template of its own: the rule sheet, the box, plain text."""

from typing import Any, NamedTuple

from cardgen.core.colors import Color, read_color
from cardgen.core.problems import Mistake, Problem
from cardgen.deck.model import Deck
from cardgen.text.fonts import FontResolver, not_embeddable
from cardgen.text.hyphenation import hyphenator
from cardgen.text.style import DEFAULT_FONT


class Look(NamedTuple):
    font: str = DEFAULT_FONT
    heading_font: str = "Young Serif"
    label_font: str = DEFAULT_FONT
    ink: Color = read_color("#1f2328")
    accent: Color = read_color("#a3372b")
    paper: Color = read_color("#fbf7ee")
    dark: Color = read_color("#24486b")


def look_of(deck: Deck, fonts: FontResolver, problems: list[Problem]) -> Look:
    chosen: dict[str, Any] = {}
    for key, (name, place) in [*deck.look.items(), *(("", font) for font in deck.fonts)]:
        try:
            if (key.endswith("font") or not key) and (font := fonts.find(name).font).forbids_embedding:
                if font.family not in fonts.warned_of:
                    problems.append(not_embeddable(font).at(place)._replace(severity="warning"))
                fonts.warned_of.add(font.family)
            if key:
                chosen[key] = name if key.endswith("font") else read_color(name)
        except Mistake as mistake:
            problems.append(mistake.at(place))
    if deck.hyphenate and not hyphenator(deck.language):
        message = f'there are no hyphenation rules for the language "{deck.language}", so words stay whole'
        hint = "type a soft hyphen (U+00AD) where a long word may break, and leave out hyphenate"
        problems.append(Problem(message, deck.place, hint, "warning", "hyphenation"))
    # One font chosen for the deck serves throughout, since it may be the only one that has the deck's script.
    if "font" in chosen:
        chosen = {"heading_font": chosen["font"], "label_font": chosen["font"]} | chosen
    return Look(**chosen)
