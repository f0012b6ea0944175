"""Where a card, type or field is named in words: in checks, formulas, the rule sheet and the deck's own templates."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.deck.model import Deck
from cardgen.editor.actions.rules import rule_files, write_text
from cardgen.editor.transaction import Transaction
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Change, Set
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in

_SELECTORS = ("count", "each", "over", "by", "referenced", "want")
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)

Rewrite = Callable[[str, str], str]  # takes the key that holds a text, or else `jinja` or `template`, and the text


class Mention(NamedTuple):
    file: Path
    path: KeyPath | None  # None in the rule sheet
    text: str  # as it is to be
    where: str  # for the user


def of_selector(kind: str, old: str, new: str) -> Rewrite:
    """`kind` is `id` or `type`."""
    name = re.escape(old)
    alone = re.compile(rf"(?i)(^|{kind}:\s*| or )\s*{name}(?=\s*($|[<>=]| or | where ))")
    quoted = re.compile(rf"""(['"](?:{kind}:)?){name}(?=['"]|\s*[<>=]| or | where )""")

    def rewrite(key: str, text: str) -> str:
        # In a template the same word may well be an icon's name or a label.
        if key == "template" and not re.search(rf"\b{kind}\b", text):
            return text
        return (alone if key in _SELECTORS else quoted).sub(lambda found: found[1] + new, text)

    return rewrite


def of_field(old: str, new: str) -> Rewrite:
    name = re.escape(old)
    owner = r"(?<![\w.])(?!(?:values|deck|look|loop|players)\.)(?:\w+\.)+|[)\]]\."
    named = re.compile(rf"""({owner}|card\[['"]|attribute=['"]|attr\(['"]){name}\b""")
    bare = re.compile(rf"""(?<![\w'"-])(){name}(?=\s*[<>=!])""")

    def rewrite(key: str, text: str) -> str:
        if key == "same_size":
            return new if text == old else text
        return (bare if key == "want" else named).sub(lambda found: found[1] + new, text)

    return rewrite


def _texts(node: Node, path: KeyPath) -> Iterator[tuple[KeyPath, str]]:
    if node.alias:
        return
    if isinstance(node.value, str):
        yield path, node.value
    for key, each in written_in(node):
        if key != "cards":
            yield from _texts(each, (*path, key))


def _key_of(path: KeyPath) -> str:
    return next((key for key in reversed(path) if isinstance(key, str)), "")


def _in_jinja(rewrite: Rewrite, key: str, text: str) -> str:
    return _JINJA.sub(lambda found: rewrite(key, found[0]), text)


def _in_deck_file(deck: Deck, rewrite: Rewrite) -> Iterator[Mention]:
    top = None if deck.is_bare else deck.sources.trees.get(absolute(deck.path))
    for path, text in _texts(top, ()) if top else ():
        key, where = _key_of(path), f"{'.'.join(map(str, path))} in {deck.path.name}"
        if path[0] == "checks" and key not in ("rule", "hint"):
            checks = inside(top)["checks"].value
            rule = inside(checks[int(path[1])]).get("rule") if isinstance(checks, list) else None
            new, where = rewrite(key, text), f"The check “{rule.value}”" if rule else where
        else:
            new = rewrite(key, text) if key in ("formula", "same_size") else _in_jinja(rewrite, "jinja", text)
        if new != text:
            yield Mention(deck.path, path, new, where)


def find_mentions(edit: Transaction, rewrite: Rewrite) -> list[Mention]:
    deck = edit.deck
    found = list(_in_deck_file(deck, rewrite))
    for file in deck.sources.under(deck.folder / "templates", YAML):
        top = deck.sources.trees.get(absolute(file)) or deck.sources.read_yaml(file, [])
        for path, text in _texts(top, ()) if top else ():
            is_bare = "{" not in text and _key_of(path) in ("if", "for")
            if (new := rewrite("template", text) if is_bare else _in_jinja(rewrite, "template", text)) != text:
                found.append(Mention(file, path, new, f"The template {file.name}"))
    for file in rule_files(deck):
        text = decode(edit.read(file) or b"", file).text
        if (new := _in_jinja(rewrite, "jinja", text)) != text:
            found.append(Mention(file, None, new, f"The rule sheet, {file.name}"))
    return found


def rewrite_mentions(edit: Transaction, rewrite: Rewrite) -> None:
    changes: defaultdict[Path, list[Change]] = defaultdict(list)
    for file, path, text, _ in find_mentions(edit, rewrite):
        if path is None:
            write_text(edit, file, text)
        else:
            changes[file].append(Set(path, text))
    for file, each in changes.items():
        edit.edit(file, each)


def places_of(edit: Transaction, *rewrites: Rewrite) -> list[str]:
    def any_of(key: str, text: str) -> str:
        return next((new for rewrite in rewrites if (new := rewrite(key, text)) != text), text)

    return list(dict.fromkeys(mention.where for mention in find_mentions(edit, any_of)))
