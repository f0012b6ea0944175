"""The references in templates. A layer's `for` and `with`, and a file's `vars`, give names to the Jinja within."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.deck.model import Deck
from cardgen.editor.references.jinja import GLOBAL_SCOPE, KEYS_OF, JinjaReader, Scope, Sort, Use
from cardgen.editor.references.model import Reference, Site
from cardgen.editor.wording import file_name
from cardgen.expressions import has_jinja
from cardgen.layout.template.cases import has_cases
from cardgen.layout.template.compiler import LOOP
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML, YAML_ENDINGS
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in


def own_templates(deck: Deck) -> list[Path]:
    """Return the templates that came with the deck and its bases: those in `templates`, and those named as files."""
    folders = deck.sources.folders()
    files = [file for folder in folders for file in deck.sources.under(folder / "templates", YAML)]
    named = {each.name for card in deck.cards for each in (card.template, card.back) if each}
    beside = (folder / name for name in named if name.lower().endswith(YAML_ENDINGS) for folder in folders)
    return [*files, *(file for file in beside if file in deck.sources.under(deck.folder, YAML))]


def in_templates(deck: Deck, files: list[Path]) -> list[Reference]:
    tops = {file: deck.sources.trees.get(absolute(file)) or deck.sources.read_yaml(file, []) for file in files}
    reader = _Reader(deck)
    reader.read_all(tops)  # which learns the variables' sorts and uses
    return reader.read_all(tops)


class _Reader:
    def __init__(self, deck: Deck) -> None:
        self._jinja = JinjaReader(deck)
        self._vars: Scope = {}  # of all the files, since one may extend another
        self._folder, self._file = deck.folder, Path()
        self._found: list[Reference] = []

    def read_all(self, tops: Mapping[Path, Node | None]) -> list[Reference]:
        self._found = []
        for self._file, top in tops.items():
            scope = GLOBAL_SCOPE | self._vars
            self._vars |= self._bind(inside(top).get("vars"), ("vars",), scope)
            for key, node in written_in(top) if top else ():
                if key != "vars":
                    self._value(node, (key,), scope)
        return self._found

    def _bind(self, names: Node | None, path: KeyPath, scope: Scope) -> Scope:
        """Read `vars` or `with` into the scope, and return the sorts of their names."""
        bound: Scope = {}
        for name, node in inside(names).items():
            bound[name] = scope[name] = self._value(node, (*path, name), scope, self._jinja.uses.get(name))
        return bound

    def _value(self, node: Node, path: KeyPath, scope: Scope, use: Use | None = None) -> Sort:
        if node.alias:
            return "unknown"
        if isinstance(node.value, str):
            if has_jinja(node.value):
                return self._formula(node.value, path, scope, use=use)
            self._plain(node.value, path, use)
            return "other"
        entries, scope = inside(node), dict(scope)
        if loop := entries.get("for"):
            self._loop(loop, (*path, "for"), scope)
        self._bind(entries.get("with"), (*path, "with"), scope)
        if has_cases(node):
            self._cases(entries, path)
        sorts = set()
        for key, child in written_in(node):
            if key == "if" and isinstance(child.value, str):
                self._formula(child.value, (*path, key), scope)
            elif key not in ("for", "with"):
                sorts.add(self._value(child, (*path, key), scope, use if isinstance(key, int) else None))
                if isinstance(key, str) and use:
                    self._plain(key, (*path, key), KEYS_OF.get(use), is_key=True)
        return "other" if sorts <= {"other"} else "unknown"

    def _cases(self, entries: dict[str, Node], path: KeyPath) -> None:
        if isinstance(field := entries["by"].value, str):
            self._plain(field, (*path, "by"), "field")
        for case in inside(entries["cases"]) if field == "type" else ():
            self._plain(case, (*path, "cases", case), "type", is_key=True)

    def _loop(self, node: Node, path: KeyPath, scope: Scope) -> None:
        if isinstance(node.value, str) and (found := LOOP.fullmatch(node.value)):
            names = [name.strip() for name in found[1].split(",")]
            sort = self._formula(node.value, path, scope, found.start(2), self._jinja.uses.get(names[0]))
            scope |= dict.fromkeys(names, sort if len(names) == 1 or sort == "other" else "unknown")

    def _formula(self, text: str, path: KeyPath, scope: Scope, start: int = 0, use: Use | None = None) -> Sort:
        mentions, sort = self._jinja.read(text[start:], scope, has_braces=has_jinja(text), use=use)
        self._found += [Reference(each.shifted(start), self._site(text, path)) for each in mentions]
        return sort

    def _plain(self, text: str, path: KeyPath, use: Use | None, *, is_key: bool = False) -> None:
        mentions = self._jinja.in_text(text, use) if use else ()
        self._found += [Reference(each, self._site(text, path, is_key)) for each in mentions]

    def _site(self, text: str, path: KeyPath, is_key: bool = False) -> Site:
        name = file_name(self._file, self._folder).removeprefix("templates/")
        return Site(self._file, text, f"The template {name}", path, is_key)
