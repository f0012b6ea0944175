"""Changes to templates as the new bytes of the deck's own files."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.editor.design.tree import LayerTree
from cardgen.layout.template.loader import TemplateLoader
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


def saved(tree: LayerTree, changes: Mapping[Path, Sequence[Change]]) -> dict[Path, bytes | None]:
    """Return the files that differ. Raises Mistake if the template would have an error."""
    files: dict[Path, bytes] = {}
    for file, its in changes.items():
        old = tree.bytes_of(file)
        new = _without_emptied(edit_document(old, file, its), file, its)
        if new != old:
            files[file] = new
    _vet(tree, files)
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


def _vet(tree: LayerTree, files: Mapping[Path, bytes]) -> None:
    """A template with an error has no layers, so nothing would be left to point at and mend."""
    trial = TemplateLoader(tree.renderer.deck.sources)
    trial.files = tree.renderer.templates.files | {file: _parsed(data, file) for file, data in files.items()}
    trial.unsaved = set(files)
    reached = {layer.spot.named for layer in tree.root.walk() if layer.spot.file in files}
    root = tree.root.spot.named
    if tree.own_file in files:  # a name that a base deck gives doesn't find it
        root = root._replace(place=tree.renderer.deck.place)
    for named in [root, *reached] if files else ():
        for problem in trial.get(named).problems:
            if problem.severity == "error":
                raise Mistake(problem.message, problem.hint, code=problem.code)
