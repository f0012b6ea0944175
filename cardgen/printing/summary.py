"""The few lines with which a build ends."""

from __future__ import annotations

from collections.abc import Iterator

from cardgen.core.columns import padded, widest
from cardgen.core.problems import display_path
from cardgen.core.surface import add, name_of, setting, terminal
from cardgen.core.words import counted, listed
from cardgen.deck.cards.counting import counted_pieces
from cardgen.documents.drafting import can_write
from cardgen.printing.build import BuildResult
from cardgen.printing.card_sheets import owed_credit
from cardgen.printing.cut_outs import low_ink_note, sharing_note
from cardgen.printing.orders import whole_deck
from cardgen.printing.piece_summary import contents, how_to_make
from cardgen.printing.printout import Printout
from cardgen.printing.sheets import CardSheets

_ACTUAL_SIZE = 'Print at 100% ("actual size", not "fit to page")'


def summary(result: BuildResult, *, lists_files: bool = True) -> Iterator[str]:
    options, printout = result.options, result.printout
    if options.compares:
        yield _comparison(result)
    yield from _reasons(result)
    if printout and lists_files:
        yield from _files(result, printout)
    if result.replaced:
        how_to_keep = terminal(" To keep both, use -o.")
        yield f"This replaced the output of another deck, {listed(result.replaced)}.{how_to_keep}"
    if result.manifest_was:
        yield f"The manifest here was that of {result.manifest_was}, and is now this deck's."
    if result.removed:
        yield f"Removed {listed(result.removed)}, which this build no longer makes."
    if result.outdated:
        yield f"Not from this build, and perhaps out of date: {listed(result.outdated)}."
    if result.take_out:
        yield "Take out of the printed deck:"
        for entry, count, reason in result.take_out:
            card = entry.id if entry.title == entry.id else f"{entry.title} ({entry.id})"
            yield f"  {count} x {card}: {reason}"
    if name := options.save_print:
        yield f'Saved this print as "{name}". To print what changes from here on, use {setting(since=name)}.'
    if options.mark_printed and options.compares:
        yield "This now counts as printed, so the next reprint holds only later changes."
    elif options.compares and not (options.save_print or options.only) and (printout or result.take_out):
        yield f"The next reprint will repeat these changes. To count them as printed, {add(mark_printed=True)}."
    if printout:
        yield from _how_to_print(printout)
        yield from how_to_make(printout, options)
        yield from _warnings(result, printout)


def _comparison(result: BuildResult) -> str:
    since = result.baseline
    if result.printout and result.printout.cards:
        return f"These are the cards that are new or changed since {since}."
    if result.printout:
        return f"No card is new or changed since {since}."
    if result.take_out or (result.diff and result.diff.documents):
        return f"No card is new or changed since {since}, so there is nothing to print."
    return f"Nothing has changed since {since}, so there is nothing to print."


def _reasons(result: BuildResult) -> Iterator[str]:
    if not (diff := result.diff):
        return
    from cardgen.printing.changes.wording import reprint_lines

    if result.printout:
        titles = {piece.card.id: piece.card.title for piece in result.rendered.pieces}
        yield from (f"  {line}" for line in reprint_lines(diff, result.reprinted, titles))
    if result.rendered.rule_pages and not diff.knows_documents:
        yield "That print's record can't tell whether the rule sheet has changed, and only a full build writes it."
    if "rules" in diff.documents and result.rendered.rule_pages and result.options.only:
        yield f"The rule sheet has changed. To print it, leave out {name_of('only')}."
    if "box" in diff.documents and not result.options.box:
        yield f"The box has changed. To print it, {add(box=True)}."


def described_files(printout: Printout) -> dict[str, str]:
    """Return what each file holds that is to be printed or cut."""
    pdfs = {name: _contents(role, printout) for role, name in printout.names.items()}
    return pdfs | dict.fromkeys(printout.cuts, "for the cutter")


def _files(result: BuildResult, printout: Printout) -> Iterator[str]:
    what = described_files(printout)
    more = f", and {len(printout.cuts) - 1:,} more like it" if printout.cuts[1:] else ""
    what |= dict.fromkeys(printout.cuts[:1], f"for the cutter{more}")
    names = [name for name in printout.files if name not in printout.cuts[1:]]
    width = widest(names)
    yield f"Wrote to {display_path(result.folder)}:"
    for name in names:
        yield f"  {padded(name, width)}  {what.get(name, 'where each card lies')}"


def _contents(role: str, printout: Printout) -> str:
    pages = printout.pages[role]
    if role == "cards" and printout.cards:
        return _cards(printout.cards)
    if role == "one-sided" and printout.one_sided:
        return _cards(printout.one_sided)
    if role == "booklet":
        return f"the rules, on {counted(pages // 2, 'sheet')} to fold"
    if role == "box":
        return f"a tuck box, on {counted(pages, 'sheet')}"
    return f"the {role}, {counted(pages, 'page')}"


def _cards(sheets: CardSheets) -> str:
    cards = contents(sheets)
    pages = counted(len(sheets.pages), "page")
    if sheets.setup.layout == "single":
        return f"{cards}, a side a page ({pages})"
    where = f"{cards} on {counted(len(sheets.filled), 'sheet')} of {sheets.setup.paper.name}"
    return f"{where} ({pages})" if sheets.two_sided else where


def _how_to_print(printout: Printout) -> Iterator[str]:
    cards = printout.cards
    if cards is None:
        yield f"{_ACTUAL_SIZE}."
    elif "fronts" in printout.names:
        flip = cards.setup.flip
        yield f"{_ACTUAL_SIZE}, one-sided: first {printout.names['fronts']}."
        yield f"Put the stack back so that it is turned over on its {flip} edge, and print {printout.names['backs']}."
        yield "Try one sheet first. If the printer takes the last sheet first, print the backs in reverse order."
    elif cards.two_sided:
        yield f"{_ACTUAL_SIZE}, two-sided, flipping on the {cards.setup.flip} edge."
    elif cards.setup.layout == "fold":
        yield f"{_ACTUAL_SIZE}, one-sided. Fold each sheet on the dashed line, glue it shut, then cut."
    else:
        yield f"{_ACTUAL_SIZE}, one-sided."
    if "booklet" in printout.names:
        yield "Print the booklet two-sided, flipping on the short edge, and fold the stack in half."
    if "box" in printout.names:
        yield "Print the box one-sided on thick paper. Cut the solid lines and fold the dashed ones."


def _warnings(result: BuildResult, printout: Printout) -> Iterator[str]:
    options, deck = result.options, result.rendered.deck
    if options.split and printout.cards and "fronts" not in printout.names:
        yield "These cards have no backs, so there was nothing to split."
    if not can_write(result.rendered.renderer.typesetter, deck.name):
        yield "No font has all the letters of the deck's name, so the pages go without it. Add one under fonts:."
    if options.layout == "single" and (credit := owed_credit(result.rendered, whole_deck(result.rendered, False))):
        yield f"These pages have no footer, so pass this on with the cards: {credit}"
    if options.low_ink:
        yield from low_ink_note(result.rendered)
    elif options.only or options.layout == "single":
        yield from sharing_note(result.rendered)
    if any(options.offset) and printout.cards:
        yield from _offset_notes(printout.cards)
    if forced := sum(problem.severity == "error" for problem in result.problems):
        printed = terminal("--force printed it", page="it was printed")
        yield f"This is a work in progress: {printed} despite {counted(forced, 'error')}."
    playable = sum(card.copies for card in deck.cards)
    if not options.copies_per_rule and playable != sum(card.proof_copies for card in deck.cards):
        yield (
            "This is a proof, with one of each card in place of the copies that the rules ask for. "
            f"For the playable deck of {counted_pieces(deck.cards)}, {add(copies_per_rule=True)}."
        )


def _offset_notes(sheets: CardSheets) -> Iterator[str]:
    if sheets.setup.layout != "duplex":
        yield "The offset wasn't needed: it only moves the backs of the duplex layout."
        return
    cuts = ((slot.cut, grid.page) for grid in {sheet.grid for sheet in sheets.filled} for slot in grid.backs)
    if any(min(cut.x, cut.y, page.width - cut.right, page.height - cut.bottom) < -0.01 for cut, page in cuts):
        yield f"The offset moves some backs over the edge of the paper. Use a wider {name_of('margin')}."
