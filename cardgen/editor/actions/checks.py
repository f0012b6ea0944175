"""The actions on a deck's checks."""

from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import Transaction
from cardgen.sources.editing.changes import Insert, Remove, refused


def add_check(edit: Transaction, check: Entry) -> None:
    edit.edit(edit.deck_file(), [Insert(("checks",), [check])])
    edit.label = "adding a check"


def delete_check(edit: Transaction, index: int, rule: str) -> None:
    verdicts, _ = edit.live.project.verdicts()
    if not 0 <= index < len(verdicts) or verdicts[index].rule != rule:
        raise conflict("this check")
    place = edit.deck.checks[index].place
    if edit.deck.sources.is_inherited(place.source.path):
        raise refused("this check comes from the deck that this one extends", "open that deck to delete it")
    edit.edit(place.source.path, [Remove(edit.path_of(place))])
    edit.label = "deleting a check"


ACTIONS = (add_check, delete_check)
