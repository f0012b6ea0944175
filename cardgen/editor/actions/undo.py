"""Taking a step back. Whatever has been changed since, by a later step or by anybody else, stays."""

from collections.abc import Mapping
from pathlib import Path

from cardgen.core.problems import DeckError, Mistake, display_path
from cardgen.editor.storage.history import Step, digest_of, values_of
from cardgen.editor.storage.merging import merged
from cardgen.editor.storage.saving import contents_of
from cardgen.editor.transaction import Transaction

Cards = dict[int, Mapping[str, str]]  # each card's type and values, by its key


def take_back(edit: Transaction, step: Step, label: str) -> None:
    edit.label, edit.known_keys = label, step.before.keys
    if step.before.opened != step.after.opened:
        edit.opened = step.before.opened
    edit.put_back({path: _without(step, path, contents_of(path)) for path in step.after.files})
    is_as_left = not edit.live.is_readable or digest_of(edit.start) == step.after.digest
    if not is_as_left and not _gives_the_old_cards(edit, step):
        raise _overtaken(step, min(step.after.files))


def _overtaken(step: Step, path: Path) -> Mistake:
    message = f"{step.label} can't be taken back, since {display_path(path)} was changed elsewhere meanwhile"
    return Mistake(message, "it is passed over from now on; see Earlier versions", code="conflict")


def _without(step: Step, path: Path, now: bytes | None) -> bytes | None:
    base, wanted = step.after.files[path], step.before.files[path]
    if now in (base, wanted):
        return wanted
    if base is None or wanted is None or now is None or (both := merged(base, wanted, now)) is None:
        raise _overtaken(step, path)
    return both


def _gives_the_old_cards(edit: Transaction, step: Step) -> bool:
    """Lines that merge cleanly may be read otherwise by now, if columns have moved or fields have new names."""
    try:
        found = edit.read_again()
    except DeckError:
        return False
    edit.live.card_keys.give(found.cards, edit.start.cards, edit.known_keys)
    taken_out, brought_in = step.before.fields - step.after.fields, step.after.fields - step.before.fields
    fields = edit.start.deck.labels.keys() | taken_out
    if taken_out:  # a rename, which must reach the cards that were added since
        fields -= brought_in
    now: Cards = {typed.key: values_of(typed) for typed in edit.start.cards}
    is_as_meant = {typed.key: values_of(typed) for typed in found.cards} == _before_step(now, step)
    return is_as_meant and found.deck.labels.keys() <= fields


def _before_step(cards: Cards, step: Step) -> Cards:
    """Return the cards with what the step changed as it was, and all else as it is."""
    cards = dict(cards)
    for key in step.before.cards.keys() | step.after.cards.keys():
        before, after = step.before.cards.get(key), step.after.cards.get(key)
        if before is None:
            cards.pop(key, None)
        elif after is None:
            cards[key] = before
        elif key in cards:
            changed = {name: before.get(name, "") for name in {*before, *after} if before.get(name) != after.get(name)}
            cards[key] = {name: text for name, text in {**cards[key], **changed}.items() if text}
    return cards
