"""The rule sheet's text."""

from cardgen.core.problems import Mistake
from cardgen.deck.model import Deck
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
    return {
        "file": deck.rulebook.name,
        "text": text,
        "values": list(deck.values),
        "revision": live.state["revision"],
        "isUntranslated": _is_untranslated(live, deck),
    }


def _is_untranslated(live: LiveDeck, edition: Deck) -> bool:
    """Whether another language prints the first one's rule sheet."""
    first = live.project.deck
    if not (first.rulebook and edition.rulebook):
        return False
    return edition.language != first.language and edition.rulebook.name == first.rulebook.name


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


def translate_rules(edit: Transaction, language: str) -> None:
    """Start the translation as a copy."""
    edition = edit.live.in_language(language).deck
    if _is_untranslated(edit.live, edition):
        first = rule_files(edit.deck)[0]
        edit.write(first.with_suffix(f".{edition.language}{first.suffix}"), edit.read(first))
        edit.label = "starting a translation of the rule sheet"


ACTIONS = (set_rules, add_rules, translate_rules)
QUERIES = (rules_text,)
