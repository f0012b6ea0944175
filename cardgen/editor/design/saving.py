"""Changes to templates as the new bytes of the deck's own files."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.core import bundled
from cardgen.editor.design.tree import LayerTree, Spot
from cardgen.editor.design.vetting import vet
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Remove
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.nodes import Node, inside
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.spans import KeyPath


def name_of(tree: LayerTree, file: Path) -> str:
    if bundled.is_bundled_template(file):
        return file.relative_to(bundled.TEMPLATES).with_suffix("").as_posix()
    return tree.renderer.deck.sources.name_of(file)


def saved(
    tree: LayerTree, changes: Mapping[Path, Sequence[Change]], values: Sequence[Spot] = ()
) -> dict[Path, bytes | None]:
    """Return the files that differ. Raises Mistake if they fail `vet`."""
    files: dict[Path, bytes] = {}
    for file, its in changes.items():
        old = tree.bytes_of(file)
        new = _without_emptied(edit_document(old, file, its), file, its)
        if new != old:
            files[file] = new
    vet(tree, {file: _parsed(data, file) for file, data in files.items()}, values)
    return {file: None if _changes_nothing(tree, file, data) else data for file, data in files.items()}


def _parsed(data: bytes, file: Path) -> Node | None:
    return ParseCache().parse(decode(data, file))[0]


def _without_emptied(data: bytes, file: Path, changes: Sequence[Change]) -> bytes:
    """Take out the lists and mappings that have lost their last entry, so that a reset leaves no trace."""
    holders = {change.path[:depth] for change in changes if isinstance(change, Remove) for depth in (1, 2)}
    for path in sorted(filter(_goes_when_empty, holders), key=len, reverse=True):
        node = top = _parsed(data, file)
        for key in path:
            node = inside(node).get(str(key))
        if node and not node.value and "extends" in inside(top):
            data = edit_document(data, file, [Remove(path)])
    return data


def _goes_when_empty(path: KeyPath) -> bool:
    return path[0] == "change" or path in (("vars",), ("styles",), ("layers",))


def _changes_nothing(tree: LayerTree, file: Path, data: bytes) -> bool:
    """Without the file, the template that it extends is found by the same name."""
    return file == tree.own_file and data == tree.bare_heir
