"""What a build's summary says of its pieces: how many there are, and how to make those that take more than a cut."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from cardgen.core.surface import add, setting, terminal
from cardgen.core.words import counted, listed
from cardgen.deck.cards.counting import noun_for
from cardgen.printing.options import PrintOptions
from cardgen.printing.printout import Printout
from cardgen.printing.sheets import CardSheets


def contents(sheets: CardSheets) -> str:
    copies = [copy for sheet in sheets.filled for copy in sheet.copies]
    flat = [copy for copy in copies if not copy.assembly]
    blanks = sum(copy.card is None for copy in flat)
    kinds = Counter(noun_for(copy.card) for copy in flat if copy.card)
    words = [counted(count, kind) for kind, count in sorted(kinds.items())]
    if kinds.keys() == {"card", "token"} and len(flat) == len(copies):
        words = [f"{kinds.total():,} cards and tokens"]
    if standees := sum(bool(copy.assembly and copy.assembly.folds) for copy in copies):
        words.append(counted(standees, "standee"))
    if boards := Counter((copy.card, copy.number) for copy in copies if copy.assembly and copy.assembly.tile):
        words.append(f"{counted(len(boards), 'board')} in {counted(boards.total(), 'part')}")
    return listed(words) + (f" plus {counted(blanks, 'blank')}" if blanks else "")


def how_to_make(printout: Printout, options: PrintOptions) -> Iterator[str]:
    if printout.cards is None:
        return
    runs = [printout.cards, *filter(None, [printout.one_sided])]
    assemblies = [copy.assembly for run in runs for sheet in run.filled for copy in sheet.copies if copy.assembly]
    apart = f"{terminal('Add', page='Choose')} {setting(one_sided_apart=True)}"
    if printout.one_sided:
        yield f"Print {printout.names['one-sided']} one-sided."
    elif blank := _blank_reverses(printout.cards):
        are = "is a blank reverse" if blank == 1 else "are blank reverses"
        pages = f"{blank} of the {len(printout.cards.pages)} pages {are}"
        yield f"{pages}. {apart} to put the pieces with no back in a file of their own."
    elif options.layout == "fold" and _has_idle_halves(printout.cards):
        yield f"Pieces with no back use only half of a folded sheet. {apart} to give them whole sheets."
    if any(len(assembly.tiles) > 1 for assembly in assemblies):
        yield "Join a board's parts where their labels match, as the map on each sheet shows: " + (
            "glue each flap under its neighbour."
            if options.overlap
            else f"edge to edge, on card or with tape behind. For flaps to glue, {add(overlap='10mm')}."
        )
    if any(assembly.folds for assembly in assemblies):
        yield "Fold each standee at its top, glue the halves back to back, and fold the feet outward."
    if options.cutter == "silhouette":
        for run, role in zip(runs, ("cards", "one-sided"), strict=False):
            yield f"For {printout.names[role]}, set the registration marks in Silhouette Studio: {run.cutter_settings}."
            if run.setup.registers_backs:
                side = "backs" if run.is_cut_from_back else "fronts"
                yield f"Its cut files are for sheets that lie with their {side} up."
    elif options.cutter == "laser":
        yield "Each SVG is the size of its page. Red lines cut and blue ones score."
    elif options.cutter == "cricut":
        yield "Upload each PNG to Design Space as a Print Then Cut image, and give it the width that is in its name."
        yield "Design Space prints it with marks of its own, in place of the PDF and without backs."


def _blank_reverses(sheets: CardSheets) -> int:
    return sum(not any(copy.back for copy in sheet.copies) for sheet in sheets.filled) if sheets.two_sided else 0


def _has_idle_halves(sheets: CardSheets) -> bool:
    """Whether some sheets, but not all, have nothing across the fold."""
    return len({any(copy.back for copy in sheet.copies) for sheet in sheets.filled}) > 1
