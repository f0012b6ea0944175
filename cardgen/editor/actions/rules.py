"""The rule sheet's text."""

from difflib import SequenceMatcher
from pathlib import Path

from cardgen.core.problems import Mistake
from cardgen.editor.live import LiveDeck
from cardgen.editor.references.index import rule_files
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.editor.values import is_same
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Set, as_read, encoded
from cardgen.sources.spans import LINE_END, SavedText

_FIRST_TEXT = """\
# {{ deck.name }}

Say in a sentence what the game is about.

## What you need

{{ components() }}

## How to play

Shuffle the {{ count("all") }} cards.

## Winning
"""


def write_text(edit: Transaction, path: Path, text: str) -> None:
    """The lines that are the same keep their bytes, and the file its encoding and line ends."""
    saved = SavedText(decode(edit.read(path) or b"", path, edit.encoding_of(path)))
    starts = [0, *(found.end() for found in LINE_END.finditer(saved.text))]
    old = [saved.text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True)]
    *ended, last = as_read(text).split("\n")
    new = [*(f"{line}\n" for line in ended), last]
    lines: list[str] = []
    for what, start, end, first, after in SequenceMatcher(None, list(map(as_read, old)), new).get_opcodes():
        typed = (line.replace("\n", saved.line_end) for line in new[first:after])
        lines += old[start:end] if what == "equal" else typed
    edit.write(path, encoded(saved, "".join(lines)))


def rules_text(live: LiveDeck, language: str = "") -> Json:
    deck = live.in_language(language).deck
    if not deck.rulebook:
        raise Mistake("this deck has no rule sheet", code="no-rulebook")
    text = deck.sources.read_source(deck.folder / deck.rulebook.name).text
    return {"file": deck.rulebook.name, "text": text, "values": list(deck.values), "revision": live.state["revision"]}


def set_rules(edit: Transaction, file: str, text: str, was: str) -> None:
    path = edit.deck.folder / file
    if path not in rule_files(edit.deck) or not is_same(decode(edit.read(path) or b"", path).text, was):
        raise conflict(file)
    write_text(edit, path, text)
    edit.label = "editing the rule sheet"


def add_rules(edit: Transaction) -> None:
    if edit.deck.rulebook:
        return
    path = edit.unused(edit.deck.folder / "rules.md")
    edit.write(path, _FIRST_TEXT.encode())
    edit.edit(edit.deck_file(), [Set(("rulebook",), path.name)])
    edit.label = "starting a rule sheet"


ACTIONS = (set_rules, add_rules)
QUERIES = (rules_text,)
