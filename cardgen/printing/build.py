"""A whole build: check the deck, choose the cards, print them and write the files."""

from __future__ import annotations

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core.problems import Problem
from cardgen.imposition.paper_choice import paper_for
from cardgen.printing.changes.records import PrintedCopies, Record, read_record, record_path
from cardgen.printing.changes.saving import as_printed, named_print, record_of
from cardgen.printing.manifest import cards_file_of
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order, selected_ids, whole_deck
from cardgen.printing.printout import ROLES, Part, Printout, manifest_name, pdf_name, print_deck
from cardgen.project.output.ownership import digest, read_own, replace_own
from cardgen.project.output.writing import default_folder, opened
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck

if TYPE_CHECKING:
    from cardgen.deck.comparison.diff import Diff
    from cardgen.printing.changes.reprint import Surplus


@dataclass
class Plan:
    """What a build is to print. All after `part` is for one that compares."""

    options: PrintOptions  # as they are followed
    orders: list[Order]
    part: Part
    earlier: Record | None = None
    take_out: list[Surplus] = field(default_factory=list)
    table: list[PrintedCopies] = field(default_factory=list)  # the printed deck, once the orders are in it
    causes: dict[str, str] = field(default_factory=dict)
    diff: Diff | None = None
    documents: list[str] = field(default_factory=list)  # `rules` and `box`, where they are printed because they changed

    @property
    def is_empty(self) -> bool:
        return not (self.orders or self.documents)


@dataclass
class BuildResult:
    rendered: RenderedDeck
    folder: Path
    options: PrintOptions  # as they were followed
    printout: Printout | None = None  # None when nothing has changed
    take_out: list[Surplus] = field(default_factory=list)
    baseline: str = ""  # the print that it was compared with, in words
    diff: Diff | None = None
    reprinted: dict[str, str] = field(default_factory=dict)  # ids, each with a cause if the diff shows none
    replaced: list[str] = field(default_factory=list)  # other decks whose output was here
    manifest_was: str = ""  # the cards of a deck of another name, which the manifest described until now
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


def build_deck(project: Project, folder: Path | None, options: PrintOptions) -> BuildResult:
    return build_rendered(project.render(paper_for(project.deck, options.paper)), folder, options)


def plan_build(rendered: RenderedDeck, folder: Path, options: PrintOptions) -> Plan:
    """Choose the copies to print. Nothing is written."""
    if options.compares:
        plan = _plan_changes(rendered, folder, options)
    else:
        plan = Plan(options, whole_deck(rendered, options.copies_per_rule), "only" if options.only else "")
    if options.only:
        ids = selected_ids(rendered, options.only)
        known = {card.id for card in rendered.deck.cards}
        plan.orders = [order for order in plan.orders if order.piece.card.id in ids]
        plan.take_out = [extra for extra in plan.take_out if extra.entry.id in ids or extra.entry.id not in known]
    return plan


def _plan_changes(rendered: RenderedDeck, folder: Path, options: PrintOptions) -> Plan:
    from cardgen.printing.changes.comparison import since_print
    from cardgen.printing.changes.reprint import reprint

    earlier, diff, _ = since_print(rendered, folder, options.since)
    # Whoever has printed the playable deck doesn't want to hear that its extra copies must go.
    if earlier.copies_per_rule:
        options = replace(options, copies_per_rule=True)
    wanted = whole_deck(rendered, options.copies_per_rule)
    orders, take_out, table, causes = reprint(
        earlier.cards, wanted, low_ink=options.low_ink, backs=options.layout != "fronts"
    )
    printable = {"rules": bool(rendered.rule_pages), "box": options.box}
    documents = [role for role in diff.documents if printable[role] and not options.only]
    return Plan(options, orders, "changed", earlier, take_out, table, causes, diff, documents)


def build_rendered(rendered: RenderedDeck, folder: Path | None, options: PrintOptions) -> BuildResult:
    """Build a deck that is laid out already, with its rule sheet on the paper of the options."""
    folder = default_folder(rendered.deck.folder, rendered.deck.stem) if folder is None else folder
    rendered.require(force=options.force)
    plan = plan_build(rendered, folder, options)
    result = BuildResult(rendered, folder, plan.options, take_out=plan.take_out)
    if plan.earlier:
        _build_changes(result, plan, plan.earlier)
    elif plan.part:
        _write_part(result, plan, {})
    else:
        _build_all(result, plan.orders)
    return result


def _build_all(result: BuildResult, orders: list[Order]) -> None:
    rendered, options, deck = result.rendered, result.options, result.rendered.deck
    result.printout = printout = print_deck(rendered, options, orders)
    record = record_of(rendered, options, as_printed(orders, options))
    digests = {name: digest(content) for name, content in printout.files.items() if name.startswith(deck.stem)}
    path = record_path(result.folder, deck.stem)
    files = printout.files | {path.name: record._replace(files=digests).as_bytes()}
    files |= named_print(rendered, record, options.save_print) if options.save_print else {}
    with opened(result.folder) as output:
        earlier = read_record(path)
        _note_replaced(result, earlier, files)
        for name, known in earlier.files.items() if earlier else ():
            is_stale = name not in files and name.startswith(deck.stem) and Path(name).name == name
            if is_stale and digest(read_own(result.folder / name) or b"") == known:
                result.removed.append(name)
        result.outdated = [name for name in _left_over(result, "") if name not in result.removed]
        replace_own(output, files, result.removed)


def _build_changes(result: BuildResult, plan: Plan, earlier: Record) -> None:
    rendered, options = result.rendered, plan.options
    result.baseline, result.diff = earlier.described(options.since), plan.diff
    result.reprinted = {card.id: plan.causes.get(card.id, "more copies") for (card, _, _), _ in plan.orders}
    records: dict[str, bytes] = {}
    if options.save_print or options.mark_printed:
        record = record_of(rendered, options, plan.table)
        if not options.box:
            record = _with_earlier_box(record, earlier)
        for name in filter(None, {options.save_print, options.since if options.mark_printed else None}):
            records |= named_print(rendered, record, name)
        if options.mark_printed and options.since is None:
            # The full build's files are still in the folder, and still cardgen's to remove.
            marked = record._replace(files=earlier.files, reprints=earlier.reprints + 1)
            records[record_path(result.folder, rendered.deck.stem).name] = marked.as_bytes()
    _write_part(result, plan, records)


def _with_earlier_box(record: Record, earlier: Record) -> Record:
    """A changed box that this reprint leaves out is still to be printed."""
    old, new = earlier.snapshot.documents, record.snapshot.documents
    if not (old and new and new.box):
        return record
    return record._replace(snapshot=record.snapshot._replace(documents=new._replace(box=old.box)))


def _write_part(result: BuildResult, plan: Plan, records: dict[str, bytes]) -> None:
    if not plan.is_empty:
        result.printout = print_deck(result.rendered, result.options, plan.orders, plan.part, plan.documents)
    result.outdated = _left_over(result, plan.part)
    if files := (result.printout.files if result.printout else {}) | records:
        with opened(result.folder) as output:
            _note_replaced(result, read_record(record_path(result.folder, result.rendered.deck.stem)), files)
            replace_own(output, files)


def _note_replaced(result: BuildResult, last: Record | None, files: dict[str, bytes]) -> None:
    """`last` is the record of the last full build under this deck's name."""
    deck, name = result.rendered.deck, result.options.save_print
    records = [last] if any(os.path.lexists(result.folder / each) for each in files) else []
    records += [read_record(record_path(result.folder, deck.stem, name))] if name else []
    others = [record.other_deck(deck) for record in records if record]
    result.replaced = list(dict.fromkeys(filter(None, others)))
    if manifest_name("") in files:
        described = cards_file_of(read_own(result.folder / manifest_name("")) or b"")
        result.manifest_was = "" if described in files else described


def _left_over(result: BuildResult, part: Part) -> list[str]:
    """Return the PDFs in the folder that a build of this kind can make, and this one doesn't."""
    made = result.printout.files if result.printout else {}
    names = (pdf_name(result.rendered.deck.stem, part, role) for role in ROLES)
    return [name for name in names if name not in made and os.path.isfile(result.folder / name)]
