"""Finding templates by name, and joining each with those that it extends."""

from __future__ import annotations

import os
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from cardgen.core import bundled
from cardgen.core.phrasebook import ENGLISH, Phrasebook
from cardgen.core.problems import Mistake, Place, Problem, display_path
from cardgen.core.words import suggest
from cardgen.deck.editions.gaps import Gap, phrase_gap
from cardgen.deck.model import Named
from cardgen.layout.template.cases import falling_back
from cardgen.layout.template.changes import misdirected, read_changes
from cardgen.layout.template.compiler import Compiler, Parts
from cardgen.layout.template.keys import FILE
from cardgen.layout.template.model import LayerChange, Template
from cardgen.layout.template.phrases import fixed_words, with_phrases
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML, YAML_ENDINGS
from cardgen.sources.limits import MOST_LEVELS
from cardgen.sources.nodes import Node
from cardgen.sources.regions import names_picture
from cardgen.sources.schema import entries_of, items_of, text_of

LOOK_PREFIX = "look:"  # in `extends`, it passes over the deck's own template of that name


class Loaded(NamedTuple):
    template: Template | None  # None if it has an error
    problems: tuple[Problem, ...]


def _is_template(top: Node) -> bool:
    return isinstance(top.value, dict) and ("layers" in top.value or top.value.keys() <= FILE.keys())


def _has_error(problems: list[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def _has_changes(template: Template) -> bool:
    return any(layer.changes for layer in template.layers())


class TemplateLoader:
    """The deck's own templates, then the bundled ones."""

    def __init__(self, sources: DeckFiles, phrasebook: Phrasebook = ENGLISH, *, translating: bool = False) -> None:
        self._phrasebook, self._translating = phrasebook, translating
        self.gaps: list[Gap] = []  # the templates' own words that have no translation
        self._sources = sources
        self.files: dict[Path, Node | None] = {}
        self.unsaved: set[Path] = set()  # those of `files` that an editor is trying out, and may not be on disk
        self._by_name: dict[tuple[str, Path, tuple[LayerChange, ...]], Loaded] = {}

    def inherit(self, earlier: TemplateLoader, changed: Set[Path]) -> None:
        """Take over the sound templates whose files are as they were. A picture has no file but the deck's."""
        self.files = {path: top for path, top in earlier.files.items() if path not in changed}
        self.gaps = [gap for gap in earlier.gaps if gap.place.source.path not in changed]
        for key, loaded in earlier._by_name.items() if earlier._phrasebook == self._phrasebook else ():
            template = loaded.template
            if not template or not template.files or not changed.isdisjoint(template.files):
                continue
            # Changes reach into the templates that it uses, which may be among those that differ.
            if changed.isdisjoint(earlier.files) or not _has_changes(template):
                self._by_name[key] = loaded

    def get(self, named: Named, changes: tuple[LayerChange, ...] = ()) -> Loaded:
        """`changes` are those that reach the layer that uses it."""
        key = named.name, self._sources.folders(named.place.source.path)[0], changes
        if key not in self._by_name:
            parts, problems = Parts(), list[Problem]()
            path = self._picture(named, parts) or self._gather(named, parts, [], problems)
            own, parts.changes = parts.changes, [*parts.changes, *changes]
            found = Compiler(parts, problems).template(path, named.place) if path else None
            if found and own and not changes and not _has_error(problems):
                self._by_name[key] = Loaded(found, ())  # for a template that uses itself
                problems += self._problems_of(own, found)
            self._by_name[key] = Loaded(None if _has_error(problems) else found, tuple(problems))
        return self._by_name[key]

    def _problems_of(self, changes: list[LayerChange], template: Template) -> list[Problem]:
        """Follow the changes into each template that is used by a plain name."""
        reach: dict[Path, dict[str, set[str]]] = {change.file: {} for change in changes}
        problems: list[Problem] = []
        waiting, seen = [template], {template.path}
        while waiting:
            for layer in waiting.pop().layers():
                files = reach.keys() & {change.file for change in layer.changes}
                for file in files - {layer.place.source.path} if "name" in layer.fixed else ():
                    reach[file].setdefault(layer.fixed["name"], set()).add(layer.kind)
                if files and "use" in layer.fixed:
                    used, more = self.get(Named(layer.fixed["use"], layer.values["use"].place), layer.changes)
                    problems += more
                    if used and used.path not in seen:
                        seen.add(used.path)
                        waiting.append(used)
        # The names in a template that has an error are not known.
        return problems if _has_error(problems) else [*problems, *misdirected(changes, reach)]

    def _picture(self, named: Named, parts: Parts) -> Path | None:
        """A picture file stands for a template with one layer, which covers the card."""
        if not names_picture(named.name):
            return None
        parts.layers.append(Node({"picture": Node(named.name, named.place)}, named.place))
        return named.place.source.path

    def _candidates(self, named: Named, *, is_parent: bool) -> list[Path]:
        homes = self._sources.folders(named.place.source.path)
        if is_parent and named.name.startswith(LOOK_PREFIX):
            named, homes = named._replace(name=named.name.removeprefix(LOOK_PREFIX)), homes[1:]
        if named.name.lower().endswith(YAML_ENDINGS):
            folders, names = [at for home in homes for at in (home / "templates", home)], [named.name]
        else:
            folders, names = [home / "templates" for home in homes], [named.name + end for end in YAML_ENDINGS]
        paths = [
            at / name if absolute(at / name) in self.unsaved else self._sources.find(name, YAML, [at])
            for at in folders
            for name in names
        ]
        # A path that leads out of the bundled templates names none of them.
        if ".." not in os.path.normpath(named.name.replace("\\", "/")).split(os.sep):
            paths += [self._sources.find(name, YAML, [bundled.TEMPLATES]) for name in names]
        return list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths if path))

    def _names(self) -> list[str]:
        folders = [*(home / "templates" for home in self._sources.folders()), bundled.TEMPLATES]
        return [p.relative_to(at).with_suffix("").as_posix() for at in folders for p in self._sources.under(at, YAML)]

    def _gather(self, named: Named, parts: Parts, children: list[Path], problems: list[Problem]) -> Path | None:
        try:
            candidates = self._candidates(named, is_parent=bool(children))
        except Mistake as mistake:
            problems.append(mistake.at(named.place))
            return None
        # Passing over the heirs lets a deck's own `default` extend the bundled one.
        path = next((path for path in candidates if path not in children), None)
        if len(children) > MOST_LEVELS or (candidates and not path):
            message = f'"{named.name}" extends itself, or is nested past the limit of {MOST_LEVELS} levels'
            problems.append(Problem(message, named.place, "remove this extends", code="invalid-template"))
            return None
        if not path:
            otherwise = f"write it as {display_path(self._sources.folder / 'templates' / named.name)}.yaml"
            hint = suggest(named.name, self._names(), otherwise)
            problems.append(
                Problem(f'no template is called "{named.name}"', named.place, hint, code="unknown-template")
            )
            return None
        # A parent is read for each heir, so that its problems stop each of them; repeats are dropped later.
        if self.files.get(path) is None:
            faults: list[Problem] = []
            root = self._sources.read_yaml(path, faults, named_at=named.place, belongs=_is_template)
            self.files[path] = None if faults else root
            problems += faults
        else:
            root = self.files[path]
        parts.files.append(path)
        return path if root and self._merge(self._worded(root, problems), parts, [*children, path], problems) else None

    def _worded(self, root: Node, problems: list[Problem]) -> Node:
        language, phrases = self._phrasebook.language, self._phrasebook.phrases
        texts = [(str(node.value).strip(), node.place) for node in fixed_words(root)] if self._translating else []
        gaps = [phrase_gap(text, place, language) for text, place in texts if text not in phrases]
        self.gaps += gaps
        if not phrases:
            return root
        problems += [gap.problem(language) for gap in gaps]
        return with_phrases(root, self._phrasebook)

    def _merge(self, root: Node, parts: Parts, children: list[Path], problems: list[Problem]) -> bool:
        if not isinstance(root.value, dict):
            place = Place(root.place.source, root.place.line)
            problems.append(
                Problem(
                    "this is not a template",
                    place,
                    'start it with "layers:" and a list of them',
                    code="invalid-template",
                )
            )
            return False
        for key, node in sorted(root.value.items(), key=lambda entry: entry[0] != "extends"):
            try:
                if key not in FILE:
                    problems.append(
                        Problem(
                            f'a template has no key "{key}"', node.key_place, suggest(key, FILE), code="unknown-key"
                        )
                    )
                elif node.value is None:
                    continue
                elif key == "extends":
                    if not self._gather(Named(text_of(node), node.place), parts, children, problems):
                        return False
                elif key == "layers":
                    parts.layers += items_of(node)
                elif key == "change":
                    parts.changes += read_changes(node)
                elif key == "vars":
                    own = entries_of(node).items()
                    parts.vars |= {name: falling_back(each, parts.vars.get(name)) for name, each in own}
                elif key in ("styles", "slots"):
                    getattr(parts, key).update(entries_of(node))
                else:
                    parts.settings[key] = falling_back(node, parts.settings.get(key))
            except Mistake as mistake:
                problems.append(mistake.at(node.place))
        return True
