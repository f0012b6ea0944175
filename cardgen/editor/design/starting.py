"""Giving a type, or the whole deck, a design of its own: like the present one, blank, or on an artist's frame."""

from itertools import count
from pathlib import Path
from typing import Any, Literal

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.core.words import listed
from cardgen.deck.cards.ids import slug
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.model import Card
from cardgen.editor.actions.settings import KeySet, overruled
from cardgen.editor.design.actions import Designed, LayerAddress, run_edits
from cardgen.editor.design.edits import Edit
from cardgen.editor.design.frames import new_frame
from cardgen.editor.design.naming import unused_name
from cardgen.editor.design.tree import LayerTree
from cardgen.editor.design.values import literal, number_text
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import node_at
from cardgen.layout.renderer import front_of
from cardgen.layout.template.loader import LOOK_PREFIX
from cardgen.sources.editing.changes import Insert, Set
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.files import absolute
from cardgen.sources.nodes import inside
from cardgen.sources.regions import names_picture

_BLANK = b'background: "{{ look.paper }}"\n'
_DROPPED = 0.4  # a dropped picture's longer side, as a share of the card's shorter one


def _new_file(edit: Transaction, stem: str) -> Path:
    """A template with the name of a bundled or a base deck's would take that one's place on every card."""
    sources = edit.deck.sources
    taken = {path.stem for home in sources.folders() for path in (home / "templates").glob("*")}
    taken |= set(edit.live.state["templates"])
    names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    return edit.deck.folder / "templates" / f"{next(name for name in names if name not in taken)}.yaml"


def _like_present(edit: Transaction, card: Card, back: bool, file: Path) -> tuple[bytes, str]:
    """Return the new template, and a notice if it still shares a template with other cards.

    The deck's own layers are edited where they are typed, so a template of its own is copied rather than extended.
    """
    present = card.back if back else front_of(card)
    if not present or reverse_id(present):
        raise Mistake("this card has no back to start from", "start from a blank one", code="edit-refused")
    if names_picture(present.name):
        frame = {"picture": literal(present.name), "name": "frame"}
        return edit_document(b"", file, [Set(("layers",), [frame])]), ""
    templates, sources = edit.live.project.renderer.templates, edit.deck.sources
    template = templates.get(present).template
    files = template.files if template else []
    own = [each for each in files if sources.is_inside(each) and not bundled.is_bundled_template(each)]
    content, parent = b"", present.name
    # One that takes a look's place is copied from whichever folder the look's name puts it in.
    if own and (own[0].parent == absolute(file).parent or own[0].stem in (each.stem for each in files[1:2])):
        copied = own.pop(0)
        extends = inside(templates.files[copied]).get("extends")
        content, parent = sources.texts[copied].data, str(extends.value or "") if extends else ""
    if parent:
        # The look's plain name would also find the changes that are made to it for the other cards.
        parent = parent if own else LOOK_PREFIX + parent.removeprefix(LOOK_PREFIX)
        content = edit_document(content, file, [Set(("extends",), parent)])
    shared = [sources.name_of(each) for each in own]
    return content, f"What is in {listed(shared)} is still shared with other cards." if shared else ""


def _name_it(edit: Transaction, path: tuple[str, ...], name: str) -> None:
    file = edit.deck_file()
    deck = edit.deck
    declares_types = not deck.is_bare and node_at(deck, deck.path, ("types",))
    if len(path) > 1 and not (declares_types or deck.sources.bases):
        # A type's colour goes by its place among the types, so all are declared, in their present order.
        edit.edit(file, [Set(("types", kind), {}) for kind in deck.types])
    edit.edit(file, [Set(path, name)])


def new_design(
    edit: Transaction, key: int, back: bool, start: Literal["present", "blank"], whole_deck: bool, frame: str = ""
) -> KeySet:
    """It is for the type of the card with this `key`, or for the `whole_deck`. A blank one may get a `frame`."""
    (typed,) = edit.cards([key])
    card, setting, side = typed.card, "back" if back else "template", "back" if back else "front"
    whole_deck = whole_deck and (len(edit.deck.types) > 1 or setting not in typed.type.keys)
    file = _new_file(edit, f"{'card' if whole_deck else slug(card.type)}-{side}")
    notices = []
    if start == "present":
        content, notice = _like_present(edit, card, back, file)
        notices.append(notice)
    else:
        layers: list[dict[str, Any]] = []
        if frame:
            layer, notice = new_frame(edit.live.project.renderer, frame, card.size)
            layers.append(layer)
            notices.append(notice)
        content = edit_document(_BLANK, file, [Set(("layers",), layers)])
    edit.write(file, content)
    path = (setting,) if whole_deck else ("types", card.type, setting)
    _name_it(edit, path, file.stem)
    whose = "the cards" if whole_deck else f"the type {card.type}"
    edit.label = f"giving {whose} a new {side}"
    notices.append(overruled(edit, path).get("notice", ""))
    return {"notice": " ".join(notices).strip() or f"This {side} is now a design of its own, for {whose}."}


def design_add_picture(edit: Transaction, at: LayerAddress, picture: str, x: float, y: float) -> Designed:
    """Put a picture on top of the card, in its own proportions, with its middle at a point."""

    def added(tree: LayerTree) -> Edit:
        aspect, size, spot = tree.renderer.images.find(picture).aspect, tree.size, tree.root.contents
        assert spot
        longer = _DROPPED * min(size.width, size.height)
        width, height = longer * min(aspect, 1), longer / max(aspect, 1)
        left = min(max(x - width / 2, 0), size.width - width)
        top = min(max(y - height / 2, 0), size.height - height)
        box = [number_text(length, 1) for length in (left, top, width, height)]
        name = unused_name(tree, Path(picture).stem)
        layer = {"picture": literal(picture), "name": name, "box": box, "fit": "contain"}
        return Edit("adding the picture", spot, [Insert(spot.path, [layer])], tree.root)

    return run_edits(edit, at, lambda tree, _: added(tree))


ACTIONS = (new_design, design_add_picture)
