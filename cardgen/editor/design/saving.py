"""Changes to a template as the new bytes of files in the deck's folder. A bundled template is copied there first."""

import os
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from cardgen.core import bundled
from cardgen.core.problems import Mistake, display_path
from cardgen.editor.design.tree import ART, LayerTree, Spot
from cardgen.layout.template.loader import TemplateLoader
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Set
from cardgen.sources.editing.documents import edit_document
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML_ENDINGS
from cardgen.sources.parse_cache import ParseCache


class Saved(NamedTuple):
    files: dict[Path, bytes]
    target: Path  # the one that holds the changes
    copy: str = ""  # the name in the deck of the copy that this makes


def is_bundled(file: Path) -> bool:
    return file.is_relative_to(bundled.TEMPLATES)


def name_of(tree: LayerTree, file: Path) -> str:
    if is_bundled(file):
        return file.relative_to(bundled.TEMPLATES).with_suffix("").as_posix()
    return tree.renderer.deck.sources.name_of(file)


def saved(tree: LayerTree, spot: Spot, changes: Sequence[Change]) -> Saved:
    """Raises Mistake if the template would have an error, or if the deck can't have its own."""
    old = tree.bytes_of(spot.file)
    new = edit_document(old, spot.file, changes)
    if new == old:
        return Saved({}, spot.file)
    _vet(tree, spot, new)
    return _copied(tree, spot, new) if is_bundled(spot.file) else Saved({spot.file: new}, spot.file)


def _vet(tree: LayerTree, spot: Spot, data: bytes) -> None:
    """A template with an error has no layers, so nothing would be left to point at and mend."""
    trial = TemplateLoader(tree.renderer.deck.sources)
    trial.files = tree.renderer.templates.files | {spot.file: ParseCache().parse(decode(data, spot.file))[0]}
    for problem in trial.get(spot.named).problems:
        if problem.severity == "error":
            raise Mistake(problem.message, problem.hint, code=problem.code)


def _copied(tree: LayerTree, spot: Spot, data: bytes) -> Saved:
    """A template in the deck is found before the bundled one of its name, whoever names it."""
    sources, files = tree.renderer.deck.sources, spot.template.files
    heir = files[files.index(spot.file) - 1] if spot.file != files[0] else None
    named_in = heir or spot.named.place.source.path
    if sources.folders(named_in)[0] != sources.folder:
        hint = "name it in this deck too, in the Game view, or edit that deck"
        raise Mistake(f"this look is chosen by {display_path(named_in)}, another deck", hint, code="edit-refused")
    folder, name = sources.folder / "templates", name_of(tree, spot.file)

    def is_free(name: str) -> bool:
        return not any(os.path.lexists(folder / (name + ending)) for ending in YAML_ENDINGS)

    written = {}
    if not is_free(name):
        # The deck's template of this name extends the bundled one, so the copy needs a name of its own.
        names = (f"{name}-base{number if number > 1 else ''}" for number in count(1))
        name = next(filter(is_free, names))
        assert heir
        written[heir] = edit_document(tree.bytes_of(heir), heir, [Set(("extends",), name)])
    for picture in _pictures_beside(spot):
        if not os.path.lexists(copy := folder / picture.relative_to(bundled.TEMPLATES)):
            written[copy] = sources.read_bytes(picture)
    target = absolute(folder / f"{name}.yaml")
    return Saved({target: data} | written, target, f"templates/{name}.yaml")


def _pictures_beside(spot: Spot) -> set[Path]:
    """Return the bundled pictures that a template names, which its copy will look for beside itself."""
    layers = [layer for layer in spot.template.layers() if layer.place.source.path == spot.file]
    names = [layer.fixed.get(layer.kind) for layer in layers if layer.kind in ART]
    paths = {Path(os.path.normpath(spot.file.parent / name)) for name in names if name}
    return {path for path in paths if is_bundled(path) and os.path.isfile(path)}
