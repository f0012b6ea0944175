"""The Design view's questions and actions. A card is named by its `key`, and a layer by its id in that side's tree."""

from collections.abc import Callable
from pathlib import Path
from typing import NotRequired, TypedDict

from cardgen.deck.model import Card
from cardgen.editor.design import edits
from cardgen.editor.design.dragging import Drag
from cardgen.editor.design.following import following
from cardgen.editor.design.forms import design_fields
from cardgen.editor.design.keys import inspector_keys
from cardgen.editor.design.saving import saved
from cardgen.editor.design.strip import strip_cards
from cardgen.editor.design.summary import tree_summary
from cardgen.editor.design.texts import text_entries
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.design.variants import name_in_variant
from cardgen.editor.live import LiveDeck
from cardgen.editor.pictures import face_entry
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.layout.template.readers import number
from cardgen.sources.editing.changes import Change


class LayerAddress(TypedDict):
    key: int
    back: bool
    layer: str
    digest: NotRequired[str]  # of the templates as the page last saw them


class Designed(TypedDict):
    selected: str  # the id of the layer to select now
    notice: NotRequired[str]


def card_for(live: LiveDeck, key: int | str) -> Card:
    if not (card := next((card for known, card in live.cards.items() if str(known) == str(key)), None)):
        raise conflict("this card")
    return card


def tree_for(live: LiveDeck, key: int | str, back: object) -> LayerTree:
    return LayerTree(live.project.renderer, card_for(live, key), bool(back), live.layer_numbers)


def design(live: LiveDeck, key: str, back: str = "") -> Json:
    """It brings its own pictures, since the gallery's may wait for a thousand other cards."""
    tree, keys = tree_for(live, key, back), {card: known for known, card in live.cards.items()}
    reasons = strip_cards(tree.renderer, tree.root.spot.template, bool(back))
    faces = {card: live.project.render_card(card).sides[bool(back)].face for card in reasons}
    live.pictures.offer(("design", key, back), [tree.face, *faces.values()])
    strip: list[Json] = [
        {"key": keys[card], "title": card.title, "reason": reason, "face": face_entry(faces[card])}
        for card, reason in reasons.items()
    ]
    if back and len({each["face"]["name"] for each in strip}) == 1:
        strip = [strip[0] | {"reason": "The back"}]
    summary = tree_summary(tree) | {"texts": text_entries(tree, card_for(live, key))}
    return summary | {"face": face_entry(tree.face), "strip": strip, "revision": live.state["revision"]}


def design_keys(live: LiveDeck) -> Json:
    return inspector_keys()


def run_edits(
    edit: Transaction, at: LayerAddress, make: Callable[[LayerTree, TreeLayer], edits.Edit | list[edits.Edit]]
) -> Designed:
    """Save edits as one step, which is named after the last. Their changes are made in order."""
    tree = tree_for(edit.live, at["key"], at["back"])
    if at.get("digest") != tree.digest:
        raise conflict("this template")
    layer = tree.find(at["layer"])
    made = made if isinstance(made := make(tree, layer), list) else [made]
    changes: dict[Path, list[Change]] = {}
    for each in made:
        changes.setdefault(each.spot.file, []).extend(each.changes)
    added: list[int] = []
    for path, content in saved(tree, changes, [each.spot for each in made if each.is_value]).items():
        edit.write(path, content)
        if content is not None:
            is_new = path == tree.own_file != tree.root.spot.template.path
            if is_new:
                name_in_variant(edit, tree)
            added += tree.numbers.follow(path, changes[path], content, is_new=is_new)
    if not made:
        return {"selected": layer.id}
    edit.label, selected = made[-1].label, made[-1].selected
    return {"selected": selected.id_within(added[0]) if added else selected.id}


def design_drag(edit: Transaction, at: LayerAddress, **by: float) -> Designed:
    drag = Drag(*(number()(by.get(part, 0)) for part in Drag._fields))
    return run_edits(edit, at, lambda tree, layer: edits.drag(tree, layer, drag))


def design_set(edit: Transaction, at: LayerAddress, name: str, text: str, was: str, earlier: str = "") -> Designed:
    """`earlier` is what a text said before its field was taken out, if that was saved as a step of its own."""

    def make(tree: LayerTree, layer: TreeLayer) -> list[edits.Edit]:
        made = edits.set_key(tree, layer, name, text, was)
        return [*following(tree, layer, name, text, earlier), made]

    return run_edits(edit, at, make)


def design_add(edit: Transaction, at: LayerAddress, kind: str, where: str = "top", value: str = "") -> Designed:
    return run_edits(
        edit,
        at,
        lambda tree, layer: edits.add(
            tree, tree.root if where == "top" else layer, kind, value, after=where == "after"
        ),
    )


def design_reorder(edit: Transaction, at: LayerAddress, to: str) -> Designed:
    """`to` is the layer whose place it takes."""
    return run_edits(edit, at, lambda tree, layer: edits.reorder(tree, layer, tree.find(to)))


def design_duplicate(edit: Transaction, at: LayerAddress) -> Designed:
    return run_edits(edit, at, edits.duplicate)


def design_remove(edit: Transaction, at: LayerAddress) -> Designed:
    return run_edits(edit, at, lambda _, layer: edits.remove(layer))


def design_reset(edit: Transaction, at: LayerAddress) -> Designed:
    return run_edits(edit, at, lambda _, layer: edits.reset(layer))


ACTIONS = (design_drag, design_reset, design_set, design_add, design_reorder, design_duplicate, design_remove)
QUERIES = (design, design_fields, design_keys)
