"""Taking a step back. Whatever has been changed since, by a later step or by anybody else, stays."""

from pathlib import Path

from cardgen.core.problems import DeckError, display_path
from cardgen.editor.storage.history import Step
from cardgen.editor.storage.merging import merged
from cardgen.editor.storage.saving import conflict, contents_of
from cardgen.editor.transaction import Transaction


def take_back(edit: Transaction, step: Step, label: str) -> None:
    edit.label, edit.known_keys = label, step.before.keys
    if step.before.opened != step.after.opened:
        edit.opened = step.before.opened
    edit.put_back({path: _without(step, path, contents_of(path)) for path in step.after.files})
    if any(edit.before[path] != content for path, content in step.after.files.items()) and edit.live.is_readable:
        _require_others_unchanged(edit, step)


def _without(step: Step, path: Path, now: bytes | None) -> bytes | None:
    base, wanted = step.after.files[path], step.before.files[path]
    if now in (base, wanted):
        return wanted
    if base is None or wanted is None or now is None or (both := merged(base, wanted, now)) is None:
        raise conflict(display_path(path))
    return both


def _require_others_unchanged(edit: Transaction, step: Step) -> None:
    """Lines that merge cleanly may still belong to another card than they did."""
    own, changed = (
        {*step.before.keys.values(), *step.after.keys.values()},
        conflict(display_path(min(step.after.files))),
    )
    try:
        found = edit.read_again()
    except DeckError:
        raise changed from None
    edit.live.card_keys.give(found.cards, edit.start.cards, edit.known_keys)
    before, after = (
        {typed.key: (typed.card.type, typed.texts) for typed in typed_deck.cards if typed.key not in own}
        for typed_deck in (edit.start, found)
    )
    if before != after:
        raise changed
