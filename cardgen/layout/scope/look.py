"""A deck's fonts and colours, for the ready-made looks and whatever has no template: the rule sheet, the box."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cardgen.core.colors import Color, hex_of, read_color
from cardgen.core.problems import Mistake, Problem
from cardgen.deck.model import Deck
from cardgen.layout.template.readers import flag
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
    colors: Mapping[str, Color] = {}  # by names in lower case, as are the icons
    icons: Mapping[str, str] = {}
    emblem: str = ""
    footer: str = ""
    framing: bool = False
    hide: Mapping[str, str] = {}  # fields' names, by their place in the list
    places: Mapping[str, str] = {}  # where the look `prototype` puts a field, by its name in lower case

    @property
    def unlisted(self) -> set[str]:
        """The fields that `other_fields` leaves out."""
        return {*self.hide.values(), *(("zoom", "focus") if self.framing else ())}

    def for_templates(self) -> dict[str, Any]:
        """`look_color` and `look_icon` give the mappings' entries."""
        plain = {key: value for key, value in self._asdict().items() if not isinstance(value, Mapping)}
        return {key: hex_of(value) if isinstance(value, Color) else value for key, value in plain.items()}


_READERS: dict[str, Callable[[str], Any]] = dict.fromkeys(("ink", "accent", "paper", "dark", "colors"), read_color) | {
    "framing": flag
}


def look_of(deck: Deck, fonts: FontResolver, problems: list[Problem]) -> Look:
    chosen: dict[str, Any] = {}
    of_symbols = [pip.font for pip in deck.pips.values()] + [number.font for number in deck.icon_numbers.values()]
    for key, (name, place) in [*deck.look.items(), *(("", font) for font in (*deck.fonts, *of_symbols) if font)]:
        try:
            key, dot, entry = key.partition(".")
            if (key.endswith("font") or not key) and (font := fonts.find(name).font).forbids_embedding:
                if font.family not in fonts.warned_of:
                    problems.append(not_embeddable(font).at(place)._replace(severity="warning"))
                fonts.warned_of.add(font.family)
            if key:
                value = _READERS.get(key, str)(name)
                chosen[key] = chosen.get(key, {}) | {entry.casefold(): value} if dot else value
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
