"""One card's fields in the places of its type's plan: what `arranged(card)` gives a template.

These are mappings, so that the layout cache knows a layer by the entries that it reads.
"""

from collections.abc import Callable, Sequence
from typing import Any, TypedDict

from cardgen.deck.model import Card
from cardgen.deck.wording.pips import Cost
from cardgen.expressions import FormulaMistake, as_text, is_filled
from cardgen.expressions.loose_markers import field_value
from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.corner import number_height
from cardgen.layout.plan.grids import GAP, SIDE_PADDING, Grid, mark_size
from cardgen.layout.plan.measures import DIGIT
from cardgen.layout.plan.plan import fits
from cardgen.layout.plan.planner import Planner
from cardgen.layout.plan.sorts import as_ticked, is_yes, items_in
from cardgen.layout.scope.functions import Field, nth_color

_SEE_TEXT = "…"  # in the place of a value that is too long for it, and so is in the text box


class Entry(TypedDict):
    name: str
    label: str
    value: Any  # blank where this card has none
    icon: str
    color: str  # one that its label names
    is_on: bool  # it is a flag, and set


class Cells(TypedDict):
    entries: list[Entry]
    columns: int
    rows: int
    row_height: float
    value_width: float
    mark_size: float


class Arranged(TypedDict):
    focus: str
    has_title: bool  # to print as one; it may be a rank or a suit instead
    are_titled: bool  # the cards of its type, though this one may lack its title
    has_text: bool  # to print as one; it may be a list
    header_height: float
    corner: list[Entry]
    corner_width: float
    tile_height: float
    chief_height: float  # of the corner's first number
    number_height: float  # of each further one
    digit_width: float
    gap: float  # between the parts under the header
    side_padding: float
    stats: Cells
    tags: Cells
    flags: Cells
    text: list[Entry]
    text_size: float
    list: list[str]
    caption: str  # over the list or the prompt
    details: Sequence[Entry]
    flavor: Sequence[Entry]
    footer: Sequence[Entry]
    footer_height: float
    group: str  # its suit, faction or the like, in the deck's first language
    group_color: str
    suit: str  # as it prints
    standard_suit: str


class Arranger:
    def __init__(self, planner: Planner, other_fields: Callable[..., list[Field]]) -> None:
        self._planner, self._other_fields = planner, other_fields
        self._blanks: dict[str, Entry] = {}

    def _blank(self, name: str) -> Entry:
        if name not in self._blanks:
            first, label = self._planner.label(name), self._planner.caption(name)
            icon, color = vocabulary.icon_for(first), vocabulary.color_for(first)
            self._blanks[name] = Entry(name=name, label=label, value="", icon=icon, color=color, is_on=False)
        return self._blanks[name]

    def __call__(self, card: object, left_out: frozenset[str] = frozenset()) -> Arranged:
        if not isinstance(card, Card):
            raise FormulaMistake("only a card has fields to arrange", "write arranged(card), in a card's template")
        plan, groups, first = self._planner.plan(card, left_out), self._planner.groups, (card.original or card).fields
        fields = self._other_fields(card, "title", "text", "art", "type", "flavor", *left_out)
        values = {field.name: field.value for field in fields}
        values |= {name: field_value(card.fields[name]) for name in ("title", "text") if name in card.fields}
        too_long: list[Entry] = []

        def entry(name: str, fixed_place: str = "") -> Entry:
            found, value = self._blank(name).copy(), values.get(name, "")
            found["value"] = value.row if isinstance(value, Cost) else value
            found["is_on"] = is_yes(first.get(name))
            if fixed_place and is_filled(value) and not fits(fixed_place, first.get(name, value)):
                too_long.append(found.copy())
                found["value"] = _SEE_TEXT
            return found

        def cells(grid: Grid, place: str) -> Cells:
            return Cells(
                entries=[entry(name, place) for name in grid.names],
                columns=grid.columns,
                rows=grid.rows,
                row_height=grid.row_height,
                value_width=grid.value_width,
                mark_size=mark_size(grid.row_height, plan.scale),
            )

        def flowing(place: str) -> list[Entry]:
            return [entry(name) for name, own in plan.flowing.items() if own == place and name in values]

        corner = [entry(name, "corner") for name in plan.corner.names]
        stats, tags, flags = cells(plan.stats, "stats"), cells(plan.tags, "tags"), cells(plan.flags, "flags")
        text, listed = flowing("text"), flowing("list")
        caption = _caption(listed)
        if text and plan.has_one_text and (plan.focus == "prompt" or not _caption(text)):
            caption = caption or _caption(text)
            text[0]["label"] = ""
        for each in text:
            if vocabulary.is_more_text(each["label"]):
                each["label"] = ""
        details = flowing("details")
        for each in details:
            if each["name"] in plan.crowded_flags:
                each["value"] = as_ticked(each["value"])
        group = as_text(first.get(groups.name))
        suit = as_text(values.get(groups.name)) if groups.is_suit else ""
        return Arranged(
            focus=plan.focus,
            has_title=plan.has_title and "title" in values,
            are_titled=plan.has_title,
            has_text=plan.has_text and "text" in values,
            footer_height=plan.footer_height,
            header_height=plan.header_height,
            corner=corner,
            corner_width=plan.corner.width,
            tile_height=plan.corner.tile_height,
            chief_height=number_height(plan.scale, is_chief=True),
            number_height=number_height(plan.scale, is_chief=False),
            digit_width=DIGIT,
            gap=GAP * plan.scale,
            side_padding=SIDE_PADDING * plan.scale,
            stats=stats,
            tags=tags,
            flags=flags,
            text=[*text, *too_long],
            text_size=plan.text_size,
            list=_items(listed),
            caption=caption,
            details=details,
            flavor=flowing("flavor"),
            footer=flowing("footer"),
            group=group,
            group_color=nth_color(groups.values.index(group)) if group in groups.values else "",
            suit=suit,
            standard_suit=vocabulary.standard_suit(group) if groups.is_suit else "",
        )


def _stems(entries: list[Entry]) -> list[str]:
    return [each["label"] if (stem := vocabulary.stem_of(each["label"])) is None else stem for each in entries]


def _items(entries: list[Entry]) -> list[str]:
    """Lists of several kinds keep a line each, so that each keeps its label."""
    if len(set(_stems(entries))) > 1:
        return [f"{each['label']}: {as_text(each['value'])}".removeprefix(": ") for each in entries]
    items = items_in(entries[0]["value"]) if len(entries) == 1 else [as_text(each["value"]) for each in entries]
    return [field_value(item) for item in items]


def _caption(entries: list[Entry]) -> str:
    stems = set(_stems(entries))
    is_telling = len(stems) == 1 and entries[0]["name"] != "text" and not vocabulary.is_generic(min(stems))
    return min(stems) if is_telling else ""
