"""What the inspector's forms need: the values that a layer really has on a card, and what the deck's fields hold."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePath
from typing import Any, Literal, TypedDict

from cardgen.core.colors import hex_of, read_color
from cardgen.core.face import Shape
from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import NOT_RULES
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import number_text, worked_out
from cardgen.editor.live import LiveDeck
from cardgen.expressions import as_text, budget
from cardgen.layout.cache import LayerCache
from cardgen.layout.drawing.text_setter import TYPE
from cardgen.layout.items import keys_of
from cardgen.layout.template.cases import case_name, values_of
from cardgen.layout.template.effects import Shadow
from cardgen.layout.template.fills import GradientFill
from cardgen.layout.template.keys import LAYERS
from cardgen.layout.template.model import Layer, TemplateError
from cardgen.sources.kinds import PICTURE_ENDINGS
from cardgen.text.style import TextStyle

_MOST_VALUES = 60  # of a field, that a form lists

# What the layers draw with where a key is not set.
_USUAL = {
    "opacity": "1",
    "pips": "true",
    "radius": "0",
    "stroke_width": "0.3",
    "padding": "0",
    "gap": "0",
    "zoom": "1",
    "grey": "0",
    "fit": "cover",
    "tile": "20",
    "border": "6",
    "justify": "start",
    "items": "center",
    "cells": "rect",
    "blend": "normal",
    "flip": "none",
    "low_ink": "auto",
}

Holds = Literal["colour", "number", "picture", "font", ""]


class FieldValues(TypedDict):
    name: str
    label: str
    values: list[str]  # each once
    count: int  # of different values, which may be more than are listed
    holds: Holds  # what every one of them is
    hasBlanks: bool
    repeats: bool  # several cards share a value


def used_values(tree: LayerTree, layer: TreeLayer) -> dict[str, Any]:
    """Return each key as this card has it, set or not, in the words or the mapping that a template could hold."""
    if not layer.parent:
        first = tree.face.marks[0] if tree.face.marks else None
        colour = worked_out(first.fill) if isinstance(first, Shape) else None
        return {"background": colour} if colour else {}
    keys: dict[str, Any] = {key: text for key, text in _USUAL.items() if key in LAYERS[layer.kind]}
    given = layer.drawn[0].keys if layer.drawn else layer.layer.fixed
    look = tree.renderer.look
    if layer.kind == "text":
        style = TextStyle(font=look.font, color=look.ink, size=given.get("size", TextStyle().size))
        keys |= {key: value for key in TYPE if (value := getattr(style, key, None)) is not None}
        keys |= {"min_size": style.smallest, "keywords": _holds_rules(layer)}
    elif "font" in LAYERS[layer.kind]:
        keys["font"] = look.font
    keys |= given
    return {key: data for key, value in keys.items() if (data := _data_of(value)) is not None}


def colours_for_others(layer: TreeLayer) -> dict[str, Any]:
    """Return what each colour that goes by a field would be on this card, if no case held for it."""
    colours: dict[str, Any] = {}
    for key, value, setting in layer.layer.varying if layer.drawn else ():
        if value.cases and setting.is_fill:
            alone = Layer(layer.kind, value.place, content=[(key, value.case_for(None), setting)])
            with suppress(TemplateError), budget:
                colours[key] = _data_of(keys_of(alone, layer.drawn[0].scope, LayerCache([])).get(key))
    return colours


def _holds_rules(layer: TreeLayer) -> bool:
    """Keywords are marked in any text but a title, a flavour text and the like."""
    words = layer.layer.values.get("text")
    fields = {field for name, field in (words.reads if words else ()) if name == "card" and field}
    return not fields <= NOT_RULES if fields else layer.name not in ("title", "type")


def _data_of(value: Any) -> Any:
    if isinstance(value, GradientFill):
        colours = [hex_of(colour) for _, colour in value.stops]
        stops = [number_text(place) for place, _ in value.stops]
        if value.angle is not None:
            return {"linear": colours, "angle": number_text(value.angle), "stops": stops}
        centre = [worked_out(each) for each in value.center]
        return {"radial": colours, "center": centre, "radius": worked_out(value.radius), "stops": stops}
    if isinstance(value, Shadow):
        sizes = {"blur": number_text(value.blur), "spread": number_text(value.spread)}
        return {"color": hex_of(value.color), "offset": [number_text(each) for each in value.offset], **sizes}
    return worked_out(value)


def design_fields(live: LiveDeck) -> list[FieldValues]:
    deck, images = live.project.renderer.deck, live.project.renderer.images
    labels = dict(deck.labels)
    labels.setdefault("type", "Type")
    if len({card.pile for card in deck.cards}) > 1:
        labels.setdefault("pile", "Pile")
    fields: list[FieldValues] = []
    for name, label in labels.items():
        of_cards = [values_of(card, name) for card in deck.cards]
        different: dict[str, Any] = {}
        for values in of_cards:
            for value in values:
                different.setdefault(case_name(value), value)
        is_number = bool(different) and all(map(_is_number, different.values()))
        texts = [as_text(value) for value in (sorted(different.values()) if is_number else different.values())]
        fields.append(
            {
                "name": name,
                "label": label,
                "values": texts[:_MOST_VALUES],
                "count": len(texts),
                "holds": "number" if is_number else _held_in(name, texts, images.symbol),
                "hasBlanks": not all(of_cards),
                "repeats": sum(map(len, of_cards)) > len(texts),
            }
        )
    return fields


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _held_in(name: str, texts: list[str], symbol: Callable[[str], object]) -> Holds:
    if not texts:
        return ""
    if all(map(_is_colour, texts)):
        return "colour"
    if "font" in name:
        return "font"
    try:
        are_pictures = all(PurePath(text).suffix.lower() in PICTURE_ENDINGS or symbol(text) for text in texts)
    except Mistake:  # a symbol whose file can't be read
        return ""
    return "picture" if are_pictures or name == "art" else ""


def _is_colour(text: str) -> bool:
    try:
        read_color(text)
    except Mistake:
        return False
    return True
