"""The Design view's questions and actions. A card is named by its `key`, and a layer by its id in that side's tree."""

from collections.abc import Callable
from typing import NotRequired, TypedDict

from cardgen.editor.design import edits
from cardgen.editor.design.dragging import Drag
from cardgen.editor.design.keys import inspector_keys
from cardgen.editor.design.saving import saved
from cardgen.editor.design.strip import strip_cards
from cardgen.editor.design.summary import tree_summary
from cardgen.editor.design.tree import LayerTree, TreeLayer
from cardgen.editor.live import LiveDeck
from cardgen.editor.pictures import face_entry
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.layout.template.readers import number


class LayerAddress(TypedDict):
    key: int
    back: bool
    layer: str
    digest: NotRequired[str]  # of the templates as the page last saw them


class Designed(TypedDict):
    selected: str  # the id of the layer to select now
    notice: NotRequired[str]


def _tree(live: LiveDeck, key: int | str, back: object) -> LayerTree:
    renderer = live.project.renderer
    if not (card := next((card for known, card in live.cards.items() if str(known) == str(key)), None)):
        raise conflict("this card")
    return LayerTree(renderer, card, bool(back), live.layer_numbers)


def design(live: LiveDeck, key: str, back: str = "") -> Json:
    """It brings its own pictures, since the gallery's may wait for a thousand other cards."""
    tree, keys = _tree(live, key, back), {card: known for known, card in live.cards.items()}
    reasons = strip_cards(tree.renderer, tree.root.spot.template, bool(back))
    faces = {card: live.project.render_card(card).sides[bool(back)].face for card in reasons}
    live.pictures.offer(("design", key, back), [tree.face, *faces.values()])
    strip: list[Json] = [
        {"key": keys[card], "title": card.title, "reason": reason, "face": face_entry(faces[card])}
        for card, reason in reasons.items()
    ]
    if back and len({each["face"]["name"] for each in strip}) == 1:
        strip = [strip[0] | {"reason": "The back"}]
    return tree_summary(tree) | {"face": face_entry(tree.face), "strip": strip, "revision": live.state["revision"]}


def design_keys(live: LiveDeck) -> Json:
    return inspector_keys()


def _run(edit: Transaction, at: LayerAddress, make: Callable[[LayerTree, TreeLayer], edits.Edit]) -> Designed:
    tree = _tree(edit.live, at["key"], at["back"])
    if at.get("digest") != tree.digest:
        raise conflict("this template")
    made = make(tree, tree.find(at["layer"]))
    files, target, copy = saved(tree, made.spot, made.changes)
    for path, content in files.items():
        edit.write(path, content)
    edit.label = made.label
    added = tree.numbers.follow(made.spot.file, made.changes, target, files[target]) if files else []
    result: Designed = {"selected": made.selected.id_within(added[0]) if added else made.selected.id}
    if copy:
        result["notice"] = f"This look is now the game's own, in {copy}."
    return result


def design_drag(edit: Transaction, at: LayerAddress, **by: float) -> Designed:
    drag = Drag(*(number()(by.get(part, 0)) for part in Drag._fields))
    return _run(edit, at, lambda tree, layer: edits.drag(tree, layer, drag))


def design_set(edit: Transaction, at: LayerAddress, name: str, text: str, was: str) -> Designed:
    return _run(edit, at, lambda tree, layer: edits.set_key(tree, layer, name, text, was))


def design_add(edit: Transaction, at: LayerAddress, kind: str, where: str = "top", value: str = "") -> Designed:
    return _run(
        edit,
        at,
        lambda tree, layer: edits.add(
            tree, tree.root if where == "top" else layer, kind, value, after=where == "after"
        ),
    )


def design_reorder(edit: Transaction, at: LayerAddress, to: str) -> Designed:
    """`to` is the layer whose place it takes."""
    return _run(edit, at, lambda tree, layer: edits.reorder(tree, layer, tree.find(to)))


def design_duplicate(edit: Transaction, at: LayerAddress) -> Designed:
    return _run(edit, at, lambda _, layer: edits.duplicate(layer))


def design_remove(edit: Transaction, at: LayerAddress) -> Designed:
    return _run(edit, at, lambda _, layer: edits.remove(layer))


ACTIONS = (design_drag, design_set, design_add, design_reorder, design_duplicate, design_remove)
QUERIES = (design, design_keys)
