"""Carrying a new name to the references in the index, and taking out those that go with what they name."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen.editor.lists.tables import row_of
from cardgen.editor.references.model import Kind, Mention, Site
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import node_at
from cardgen.sources.editing.changes import Change, Remove, Rename, Set
from cardgen.sources.editing.tables import SetCell
from cardgen.sources.spans import KeyPath


def rename_references(edit: Transaction, kind: Kind, names: Mapping[str, str]) -> bool:
    """Return whether that changed anything: it doesn't a second time."""
    before, sites = dict(edit.after), defaultdict[Site, list[Mention]](list)
    for reference in (each for name in names for each in edit.references.to(kind, name)):
        if reference not in edit.settled:
            edit.settled.add(reference)
            sites[reference.site].append(reference.mention)
    changes: defaultdict[Path, list[Change]] = defaultdict(list)
    # Keys go last and the innermost first, since the paths of the others lead through them.
    for site in sorted(sites, key=lambda each: (each.is_key, -len(each.path or ()))):
        text = _renamed(site.text, sites[site], names)
        if site.cell:
            table = next(each.table for each in edit.start.translators if each.path == site.file and each.table)
            edit.edit_cells(table, [SetCell(row_of(site.cell), table.columns["id"], text)])
        elif site.path is None:
            edit.write_text(site.file, text)
        else:
            changes[site.file].append(Rename(site.path, text) if site.is_key else Set(site.path, text))
    for file, each in changes.items():
        edit.edit(file, each)
    return edit.after != before


def _renamed(text: str, mentions: Sequence[Mention], names: Mapping[str, str]) -> str:
    for mention in sorted(mentions, key=lambda each: each.start, reverse=True):
        new, start = names[mention.name], mention.start
        if mention.form == "attribute" and not new.isidentifier():
            new, start = f"['{new}']", text.rindex(".", 0, start)
        elif mention.form == "word" and not new.isidentifier():
            new = f"'{new}'"
        text = text[:start] + new + text[mention.end :]
    return text


def remove_references(edit: Transaction, kind: Kind, name: str, within: KeyPath = ()) -> None:
    """Those in checks, formulas, templates and the rule sheet stay, for the user to mend."""
    paths: defaultdict[Path, list[KeyPath]] = defaultdict(list)
    for _, site, is_removable in edit.references.to(kind, name):
        if (
            is_removable
            and site.path
            and site.path[: len(within)] == within
            and node_at(edit.deck, site.file, site.path)
        ):
            paths[site.file].append(site.path)
    for file, each in paths.items():
        outermost = [path for path in each if not any(path[: len(other)] == other != path for other in each)]
        edit.edit(file, [Remove(path) for path in reversed(outermost)])
