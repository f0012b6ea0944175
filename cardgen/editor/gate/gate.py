"""Reads the deck from an action's new bytes, and lets them be saved only if it is the deck that was meant."""

from collections import Counter

from cardgen.core.problems import DeckError, Mistake
from cardgen.core.words import counted
from cardgen.editor.gate import cures
from cardgen.editor.gate.comparison import Difference, pair_cards
from cardgen.editor.gate.results import changed_result
from cardgen.editor.lists.documents import irregular_list
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedDeck
from cardgen.sources.editing.changes import refused

_MOST_READINGS = 8  # each cure takes one more
_LONGEST_QUOTE = 40


def admit(edit: Transaction) -> TypedDeck:
    """Return the deck as it will be, with each card's key. Raises Mistake if that can't be made what was meant."""
    if edit.admitted:
        return edit.admitted
    for _ in range(_MOST_READINGS):
        try:
            found = edit.read_again()
        except DeckError as error:
            problem = next(each for each in reversed(error.problems) if each.severity == "error")
            raise _refusal(edit, f"leave the deck unreadable: {problem.message}", problem.hint) from None
        if not _cure(edit, found):
            edit.admitted = found
            return found
    raise _refusal(edit, "change other cards as well")


def _cure(edit: Transaction, found: TypedDeck) -> bool:
    """Mend the first thing that isn't as meant, and tell whether there was one. Raises Mistake if it has no cure."""
    if cures.keep_row_names(edit) or cures.pin_reading(edit):
        return True
    if len(found.cards) != len(edit.intent.cards):
        raise _refusal(edit, _wrong_count(edit, found))
    differing = pair_cards(found, edit.intent.cards)
    if cures.keep_ids(edit):  # first, since a translator's words are found by the id
        return True
    if differing := [each for each in differing if not _is_found_translation(edit, each)]:
        if cures.pin_shared_values(edit, differing):
            return True
        raise _refusal(edit, _wrong_value(differing[0]))
    if cures.pin_shared_settings(edit) or cures.keep_targets(edit):
        return True
    if effect := changed_result(edit, found):
        raise _refusal(edit, effect)
    return False


def _is_found_translation(edit: Transaction, difference: Difference) -> bool:
    """A card with a new id has whatever a translator's file already held for that id."""
    typed, name, meant, _ = difference
    files = {translator.path for translator in edit.typed_deck.translators}
    return not meant and typed.own[name].place.source.path in files and typed.card.id not in edit.start.by_id


def _wrong_count(edit: Transaction, found: TypedDeck) -> str:
    meant = Counter(card.texts.get("title", "") for card in edit.intent.cards.values())
    read = Counter(typed.texts.get("title", "") for typed in found.cards)
    is_loss = len(found.cards) < len(edit.intent.cards)
    titles = list(filter(None, meant - read if is_loss else read - meant))
    number = abs(len(found.cards) - len(edit.intent.cards))
    cards = f'"{titles[0][:_LONGEST_QUOTE]}"' if number == len(titles) == 1 else counted(number, "card")
    # The notes say why rows are left out.
    said = {line.strip() for note in edit.start.deck.notes for line in note.split("\n")}
    reasons = [line.strip() for note in found.deck.notes for line in note.split("\n")[1:] if line.strip() not in said]
    reason = f" ({reasons[-1].rstrip('.')})" if reasons and is_loss else ""
    if edit.deck.sources.base_files and any(title in read for title in titles):
        reason = " (in a variant, a card with the title of one in the base replaces that card)"
    return f"take {cards} out of the deck{reason}" if is_loss else f"add {cards} to the deck"


def _wrong_value(difference: Difference) -> str:
    typed, name, meant, found = difference
    wanted, got = (f'"{text[:_LONGEST_QUOTE]}"' if text else "blank" for text in (meant, found))
    return f"make the {name} of {typed.card.title[:_LONGEST_QUOTE]} {got}, where it should be {wanted}"


def _refusal(edit: Transaction, effect: str, hint: str = "") -> Mistake:
    if edit.irregular_file:
        return irregular_list(edit.irregular_file)
    return refused(
        f"nothing was changed, since this would {effect}", hint or "make another change, or edit the file itself"
    )
