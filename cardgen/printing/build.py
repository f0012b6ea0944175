"""A whole build: prove the deck, choose the cards, print them and write the files."""

from __future__ import annotations

import hashlib
import os
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.core.problems import Problem
from cardgen.deck.model import Deck
from cardgen.imposition.paper_choice import paper_for
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order, selected_ids, whole_deck
from cardgen.printing.printout import ROLES, Part, Printout, pdf_name, print_deck
from cardgen.printing.records import Entry, Record, Surplus, baseline, compare, entries_of, read_record, record_name
from cardgen.project.output import default_folder, opened
from cardgen.project.ownership import replace_own, write_output
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck


@dataclass
class BuildResult:
    rendered: RenderedDeck
    folder: Path
    options: PrintOptions  # as they were followed
    printout: Printout | None = None  # None when no card has changed
    take_out: list[Surplus] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # files of an earlier build that this one doesn't make
    outdated: list[str] = field(default_factory=list)  # likewise, but left in the folder

    @property
    def files(self) -> list[Path]:
        """The PDFs and the manifest."""
        return [self.folder / name for name in self.printout.files] if self.printout else []

    @property
    def problems(self) -> list[Problem]:
        """Warnings, and the errors that were forced."""
        return self.rendered.problems


def build_deck(deck: Deck, folder: Path | None, options: PrintOptions) -> BuildResult:
    folder = default_folder(deck.folder, deck.stem) if folder is None else folder
    rendered = Project(deck).render(paper_for(deck, options.paper))
    rendered.require(force=options.force)
    result = BuildResult(rendered, folder, options)
    if options.compares:
        _build_changes(result)
    elif options.only:
        ids = selected_ids(rendered, options.only)
        orders = [order for order in whole_deck(rendered, options.copies_per_rule) if order.piece.card.id in ids]
        _write_part(result, orders, "only", {})
    else:
        _build_all(result)
    return result


def _build_all(result: BuildResult) -> None:
    rendered, options, stem = result.rendered, result.options, result.rendered.deck.stem
    orders = whole_deck(rendered, options.copies_per_rule)
    result.printout = printout = print_deck(rendered, options, orders)
    entries = entries_of(orders)
    digests = {name: _digest(printout.files[name]) for name in printout.names.values()}
    left_over = _left_over(result, "")
    earlier = read_record(result.folder / record_name(stem)) if left_over else None
    for name in left_over:
        ours = earlier and name in earlier.files and earlier.files[name] == _digest((result.folder / name).read_bytes())
        (result.removed if ours else result.outdated).append(name)
    records = {record_name(stem): Record(options.copies_per_rule, entries, digests).as_bytes()}
    with opened(result.folder) as output:
        replace_own(output, printout.files | records | _named_record(result, entries), result.removed)


def _build_changes(result: BuildResult) -> None:
    rendered, stem = result.rendered, result.rendered.deck.stem
    earlier = baseline(result.folder, stem, result.options.since)
    # Whoever has printed the playable deck doesn't want to hear that its extra copies must go.
    if earlier.copies_per_rule:
        result.options = replace(result.options, copies_per_rule=True)
    options = result.options
    orders = whole_deck(rendered, options.copies_per_rule)
    entries = entries_of(orders)
    orders, result.take_out = compare(earlier.cards, entries, orders, backs=options.layout != "fronts")
    if options.only:
        ids = selected_ids(rendered, options.only)
        known = {card.id for card in rendered.deck.cards}
        orders = [order for order in orders if order.piece.card.id in ids]
        result.take_out = [extra for extra in result.take_out if extra.entry.id in ids or extra.entry.id not in known]
    _write_part(result, orders, "changed", _named_record(result, entries))


def _write_part(result: BuildResult, orders: list[Order], part: Part, records: dict[str, bytes]) -> None:
    if orders:
        result.printout = print_deck(result.rendered, result.options, orders, part)
    result.outdated = _left_over(result, part)
    if files := (result.printout.files if result.printout else {}) | records:
        write_output(result.folder, files)


def _named_record(result: BuildResult, entries: list[Entry]) -> dict[str, bytes]:
    name = result.options.save_print
    record = Record(result.options.copies_per_rule, entries, {})
    return {record_name(result.rendered.deck.stem, name): record.as_bytes()} if name else {}


def _left_over(result: BuildResult, part: Part) -> list[str]:
    """Return the PDFs in the folder that a build of this kind can make, and this one doesn't."""
    made = result.printout.files if result.printout else {}
    names = (pdf_name(result.rendered.deck.stem, part, role) for role in ROLES)
    return [name for name in names if name not in made and os.path.isfile(result.folder / name)]


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
