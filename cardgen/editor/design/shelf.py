"""Ready parts: each shows a field, in the look's fonts and colours, at the place where a card usually has it."""

import re
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

from cardgen.core import bundled
from cardgen.core.face import Run
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.editor.design.actions import Designed, LayerAddress, run_edits
from cardgen.editor.design.edits import Edit
from cardgen.editor.design.frames import frame_window
from cardgen.editor.design.naming import unused_name
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.values import literal, number_text
from cardgen.editor.transaction import Transaction
from cardgen.expressions import as_text
from cardgen.images.icon_search import find_icons
from cardgen.sources.editing.changes import Change, Insert, Remove, Set

PartName = Literal["field", "badge", "banner", "rules", "art", "icons", "statistics"]
Keys = dict[str, Any]
_Place = tuple[float, float, float, float]  # x, y, width and height, as shares of the room inside the margin

MOST_STATISTICS = 6
_GAME_NAME = "deck.name"  # is chosen as a field is
_NOT_PLAIN = ("background", "stroke", "for", "hidden", "rotate")
_POKER_WIDTH = 63.5
_LONGEST_VALUE = 6  # characters, as of a number or a price
_LONGEST_LINE = 32  # characters
_LINE = 0.4  # mm
_CENTRED = {"align": "center", "valign": "middle"}
# For each role, the vars in which the bundled looks keep it, and then the deck's `look`.
_ROLES = {
    "main": (("tone",), "dark"),
    "trim": (("gold", "glow"), "accent | mix('#f2cf72', 0.7)"),
    "paper": ((), "paper"),
    "heading": (("title_font",), "heading_font"),
    "body": (("text_font",), "font"),
    "label": (("label_font",), "label_font"),
}
_ICONS = {
    "health": "hearts",
    "life": "hearts",
    "attack": "broadsword",
    "defense": "shield",
    "cost": "two-coins",
    "stars": "round-star",
}


class _Field(NamedTuple):
    name: str
    label: str
    icon: str
    longest: int  # characters, on any card

    @property
    def path(self) -> str:
        if self.name == _GAME_NAME:
            return _GAME_NAME
        is_word = self.name.isascii() and self.name.isidentifier() and not self.name.startswith("_")
        return f"card.{self.name}" if is_word else f"card[{self.name!r}]"

    @property
    def printed(self) -> str:
        return _formula(self.path)

    @property
    def when_filled(self) -> Keys:
        return {"if": f"{self.path} is filled"}


class _Theme(NamedTuple):
    """Fonts and colours are formulas, so that a part follows the look when that is changed."""

    main: str
    trim: str
    paper: str
    heading: str
    body: str
    label: str
    scale: float  # 1 on a poker card

    def points(self, on_poker_card: float) -> Keys:
        return {"size": number_text(max(on_poker_card * self.scale, 6), 1), "min_size": 6}

    def plate(self, fill: str, radius: float | str = 1.6) -> Keys:
        return {"background": fill, "stroke": self.trim, "stroke_width": _LINE, "radius": radius}


def _formula(expression: str) -> str:
    return "{{ " + expression + " }}"


def _theme_of(tree: LayerTree) -> _Theme:
    known = tree.root.spot.template.vars
    of_looks = {name for name, value in known.items() if bundled.is_bundled_template(value.place.source.path)}
    roles = {
        role: _formula(next((name for name in names if name in of_looks), f"look.{key}"))
        for role, (names, key) in _ROLES.items()
    }
    return _Theme(**roles, scale=min(tree.size.width, tree.size.height) / _POKER_WIDTH)


def _plain(theme: _Theme, field: _Field) -> Keys:
    return {"text": field.printed, "font": theme.body, **theme.points(10), **_CENTRED, **field.when_filled}


def _title(theme: _Theme, field: _Field) -> Keys:
    return _plain(theme, field) | {"font": theme.heading, **theme.points(13), "line_height": 1, "keywords": False}


def _badge(theme: _Theme, field: _Field) -> Keys:
    type_keys = {"font": theme.label, "bold": True, **theme.points(17), "line_height": 1, "color": "white"}
    plate = theme.plate(theme.main, "50%") | {"padding": 0.8}
    return {"text": field.printed, **type_keys, **_CENTRED, **plate, **field.when_filled}


def _banner(theme: _Theme, field: _Field) -> Keys:
    type_keys = {"font": theme.heading, **theme.points(13), "line_height": 1, "color": "white", "keywords": False}
    plate = theme.plate(theme.main) | {"padding": [0.5, 2]}
    return {"text": field.printed, **type_keys, **_CENTRED, **plate, **field.when_filled}


def _rules(theme: _Theme, field: _Field) -> Keys:
    plate = theme.plate(theme.paper) | {"padding": [1.5, 2.5]}
    return {"text": field.printed, "font": theme.body, **theme.points(9.5), **_CENTRED, **plate, **field.when_filled}


def _art(theme: _Theme, field: _Field) -> Keys:
    picture = {"picture": field.printed, "color": theme.paper, **field.when_filled}
    picture["inset"] = _formula(f"'10%' if is_icon({field.path}) else 0")
    if field.name == "art":
        picture |= {"zoom": _formula("card.zoom | default('')"), "focus": _formula("card.focus | default('')")}
    lit = {"radial": [_formula(f"{theme.main.strip('{ }')} | mix('white', 0.3)"), theme.main]}
    return {**theme.plate(theme.main), "background": lit, "clip": True, "padding": _LINE / 2, "group": [picture]}


def _icons(theme: _Theme, field: _Field) -> Keys:
    count = f"{field.path} | int"
    # Five fill the row, and more grow smaller to fit.
    icon = {
        "icon": field.icon,
        "color": theme.main,
        "stroke": theme.trim,
        "stroke_width": 0.3,
        "for": f"n in range({count})",
    }
    icon["width"] = _formula(f"100 / max({count}, 5)") + "%"
    return {"justify": "center", **field.when_filled, "row": [icon]}


def _statistics(theme: _Theme, *fields: _Field) -> Keys:
    def cell(field: _Field) -> Keys:
        shared = {"font": theme.label, "color": "white", "line_height": 1, "max_lines": 1, **_CENTRED}
        number = {"text": field.printed, "bold": True, **theme.points(14), **shared, "inset": ["4%", "4%", "36%", "4%"]}
        label = {"text": literal(field.label), **theme.points(6.5), **shared, "inset": ["60%", "4%", "6%", "4%"]}
        return {**field.when_filled, "group": [number, label | {"keywords": False}]}

    when_any = " or ".join(field.when_filled["if"] for field in fields)
    return {**theme.plate(theme.main), "if": when_any, "row": [cell(field) for field in fields]}


class _Part(NamedTuple):
    make: Callable[..., Keys]
    called: str  # follows the field's label in the layer's name
    places: Sequence[_Place]  # it takes the freest
    least_height: float = 4  # mm, in which its smallest type fits


# The first two lie between the art and the rules.
_STRIPS = [(across, down, 0.5, 0.065) for down in (0.545, 0.46, 0.375, 0.29) for across in (0, 0.5)]
# The whole width, or what a badge in either corner or in both leaves of it.
_TOPS = [(across, 0.01, width, 0.112) for across, width in ((0, 1), (0.21, 0.79), (0, 0.79), (0.21, 0.58))]
_LOWER_HALF = [(0, 0.62, 1, 0.24), (0, 0.865, 1, 0.135), (0, 0.5, 1, 0.115)]
_SMALL = [(across, down, 0.22, 0.065) for down in (0.935, 0.545, 0.46, 0.375) for across in (0.78, 0, 0.39)]
_PARTS: dict[PartName, _Part] = {
    "field": _Part(_plain, "", [(0, 0.545, 1, 0.065), *_STRIPS]),
    "badge": _Part(_badge, "badge", [(across, down, 0, 0.132) for down in (0, 0.2, 0.4) for across in (0, 1)], 6),
    "banner": _Part(_banner, "banner", [*_TOPS, (0, 0.5, 1, 0.09)]),
    "rules": _Part(_rules, "box", [(0, 0.62, 1, 0.24), (0, 0.36, 1, 0.24)]),
    "art": _Part(_art, "window", [(0, 0.15, 1, 0.385)]),
    "icons": _Part(_icons, "icons", _STRIPS),
    "statistics": _Part(_statistics, "statistics", [(0, 0.88, 1, 0.12), (0, 0.74, 1, 0.12), (0, 0.41, 1, 0.12)], 7),
}


def _text_part(field: _Field) -> _Part:
    """A field's words alone are placed and sized by what it holds."""
    if field.name in ("title", _GAME_NAME):
        return _Part(_title, "", _TOPS)
    if field.name == "flavor":
        return _Part(_plain, "", [_LOWER_HALF[1], *_LOWER_HALF])
    if field.name == "text" or field.longest > _LONGEST_LINE:
        return _Part(_plain, "", _LOWER_HALF)
    return _PARTS["field"] if field.longest > _LONGEST_VALUE else _Part(_plain, "", _SMALL)


def _room(tree: LayerTree) -> Box:
    size = tree.size
    return Box(*size.outline.room(size.width, size.height, max(tree.face.safe, 1) + _LINE))


def _typed_box(box: Box) -> list[Any]:
    return [number_text(length, 1) for length in box]


def _own_texts(tree: LayerTree) -> list[TreeLayer]:
    return [layer for layer in tree.root.children if layer.kind == "text" and layer.spot.file == tree.own_file]


def _plain_text_of(tree: LayerTree, field: _Field) -> TreeLayer | None:
    """Find the user's top-level layer that prints just this field, on no plate."""
    alone = re.compile(r"\{\{\s*" + re.escape(field.path) + r"""\s*(\|\s*default\((''|"")\)\s*)?\}\}""")
    plain = (layer for layer in _own_texts(tree) if not any(map(layer.typed, _NOT_PLAIN)))
    printing = (layer for layer in plain if alone.fullmatch(str(layer.typed("text"))))
    return next((layer for layer in printing if layer.typed("if") in (None, field.when_filled["if"])), None)


def _top_box(tree: LayerTree, index: int) -> Box:
    return _box_at(_TOPS[index], _room(tree), _PARTS["banner"].least_height)


def _text_across_top(tree: LayerTree) -> TreeLayer | None:
    """Find a banner or a title that still lies where the shelf put it, across the whole width."""
    whole = _top_box(tree, 0)
    boxed = (layer for layer in _own_texts(tree) if layer.drawn and "box" in layer.own)
    return next(
        (layer for layer in boxed if all(abs(a - b) < 0.1 for a, b in zip(layer.drawn[0].box, whole, strict=True))),
        None,
    )


def _free_box(tree: LayerTree, part: _Part, yielding: TreeLayer | None = None) -> Box:
    """Keep off the card's words above all, and then off the user's other layers, but for one that gives way."""
    room = _room(tree)
    freed = [drawn.box for drawn in yielding.drawn] if yielding else []
    words = [mark.bounds for mark in tree.face.marks if isinstance(mark, Run)]
    words = [word for word in words if not any(word.overlap(box) for box in freed)]
    others = [layer for layer in tree.root.children if not layer.is_inherited and layer is not yielding]
    taken = [drawn.box for layer in others for drawn in layer.drawn]

    def cost(box: Box) -> tuple[bool, float]:
        return any(_share_under(box, each) for each in words), round(sum(_share_under(box, each) for each in taken), 1)

    return min((_box_at(place, room, part.least_height) for place in part.places), key=cost)


def _box_at(place: _Place, room: Box, least_height: float) -> Box:
    """A place with no width is a square, and its `x` and `y` are shares of the room that it leaves."""
    x, y, width, height = place
    tall = min(max(height * room.height, least_height), room.height)
    if not width:
        return Box(room.x + x * (room.width - tall), room.y + y * (room.height - tall), tall, tall)
    return Box(room.x + x * room.width, room.y + min(y * room.height, room.height - tall), width * room.width, tall)


def _share_under(box: Box, other: Box) -> float:
    both = box.overlap(other)
    return both.width * both.height / (box.width * box.height) if both else 0


def _field(tree: LayerTree, name: str) -> _Field:
    renderer = tree.renderer
    if name == _GAME_NAME:
        return _Field(name, "Game name", "round-star", len(renderer.deck.name))
    labels = {"type": "Type"} | renderer.deck.labels
    if name not in labels:
        raise Mistake(f'no card has a field "{name[:80]}"', "fill it in on a card first", code="conflict")
    icon = renderer.look.icons.get(name) or _ICONS.get(name) or next(iter(find_icons([name])), "round-star")
    values = (card.type if name == "type" else card.fields.get(name, "") for card in renderer.deck.cards)
    return _Field(name, labels[name], icon, max((len(as_text(value)) for value in values), default=0))


def _added(tree: LayerTree, kind: PartName, names: Sequence[str]) -> Edit:
    """Add a part, named after its field's label.

    A banner replaces the user's plain text of its field. A badge narrows a banner that still spans the top.
    """
    most = MOST_STATISTICS if kind == "statistics" else 1
    if not 1 <= len(names) <= most:
        raise Mistake(f"this part shows at least one field, and at most {most}", "choose again", code="invalid-value")
    fields = [_field(tree, name) for name in names]
    part = _text_part(fields[0]) if kind == "field" else _PARTS[kind]
    replaced = _plain_text_of(tree, fields[0]) if kind == "banner" else None
    narrowed = _text_across_top(tree) if kind == "badge" else None
    keys, spot = part.make(_theme_of(tree), *fields), tree.root.contents
    assert spot
    box, position = _free_box(tree, part, replaced or narrowed), None
    changes: list[Change] = []
    if replaced:
        position = int(replaced.spot.path[-1]) + 1
        changes.append(Remove(replaced.spot.path))
        if replaced.drawn and not replaced.drawn[0].box.overlap(_top_box(tree, 0)):
            box = replaced.drawn[0].box
    if narrowed and box.overlap(narrowed.drawn[0].box):
        beside = _top_box(tree, 1 if box.x < tree.size.width / 2 else 2)
        changes.append(Set((*narrowed.spot.path, "box"), _typed_box(beside)))
    if kind == "art" and (window := frame_window(tree)):
        box, position = window.box, window.position
        keys = {key: value for key, value in keys.items() if key in ("background", "group")}
    called = part.called if kind == "statistics" else f"{fields[0].label} {part.called}"
    # Other layers and templates may refer to the replaced layer by its name.
    name = replaced.name if replaced and replaced.name else unused_name(tree, called)
    layer = {"name": name, "box": _typed_box(box), **keys}
    return Edit(f"adding the {called.strip()}", spot, [Insert(spot.path, [layer], position), *changes], tree.root)


def design_add_part(edit: Transaction, at: LayerAddress, part: PartName, fields: list[str]) -> Designed:
    return run_edits(edit, at, lambda tree, _: _added(tree, part, fields))


ACTIONS = (design_add_part,)
