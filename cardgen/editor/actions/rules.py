"""The rule sheet's text."""

from cardgen.core.problems import Mistake
from cardgen.editor.live import LiveDeck
from cardgen.editor.references.index import rule_files
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.editor.values import is_same
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import Set

_FIRST_TEXT = """\
# {{ deck.name }}

Say in a sentence what the game is about.

## What you need

{{ components() }}

## How to play

Shuffle the {{ count("all") }} cards.

## Winning
"""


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
    edit.types_in(path)
    edit.write_text(path, text)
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
