"""Makes the files of a build in memory."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal

from cardgen.core.problems import DeckError, Problem
from cardgen.imposition.paper_choice import paper_for
from cardgen.pdf.document import Duplex, Page, write_pdf
from cardgen.printing.card_sheets import card_sheets, has_reverse
from cardgen.printing.ink import inker
from cardgen.printing.manifest import manifest
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order, whole_deck
from cardgen.printing.sheets import CardSheets
from cardgen.project.render import RenderedDeck

Part = Literal["", "only", "changed"]
Document = tuple[Sequence[Page], Duplex]

ROLES = ("cards", "one-sided", "fronts", "backs", "rules", "booklet", "box")


@dataclass
class Printout:
    cards: CardSheets | None  # None for a reprint of nothing but the rules or the box
    files: dict[str, bytes]  # by name, the manifest among them
    names: dict[str, str]  # of the PDFs, by role
    pages: dict[str, int]  # likewise
    one_sided: CardSheets | None = None  # the pieces with no back, when they have a file of their own
    cuts: list[str] = field(default_factory=list)  # the name of each sheet's file for a cutter

    @property
    def sheets(self) -> list[Page]:
        return self.cards.pages if self.cards else []


def pdf_name(stem: str, part: Part, role: str) -> str:
    return "-".join(word for word in (stem, part, "" if part and role == "cards" else role) if word) + ".pdf"


def cuts_stem(stem: str, part: Part) -> str:
    """Return how the names of a cutter's files start."""
    return pdf_name(stem, part, "cuts").removesuffix(".pdf")


def manifest_name(part: Part) -> str:
    return f"manifest-{part}.json" if part else "manifest.json"


def documents_of(
    rendered: RenderedDeck, options: PrintOptions, orders: Sequence[Order], part: Part, changed: Collection[str] = ()
) -> tuple[dict[str, CardSheets], dict[str, Document]]:
    """Return the sheets of pieces, and the pages of every PDF, each by its role.

    A part has no rule sheet, unless `rules` is among the documents that have `changed`.
    """
    deck = rendered.deck
    paper = paper_for(deck, options.paper)
    if not orders and not changed:
        raise DeckError(
            [Problem("the deck has no cards to print", deck.place, "give a card 1 or more copies", code="no-cards")]
        )
    runs = {role: card_sheets(rendered, some, paper, options) for role, some in _runs(orders, options).items()}
    cards = runs.get("cards")
    documents: dict[str, Document] = {
        role: (run.pages, run.setup.flip if run.two_sided else "none") for role, run in runs.items()
    }
    if options.split and cards and cards.two_sided:
        documents |= {"fronts": (cards.pages[::2], "none"), "backs": (cards.pages[1::2], "none")}
    if rendered.rule_pages and (not part or "rules" in changed):
        rules = [Page(face) for face in map(inker(options), rendered.rule_pages)]
        documents["rules"] = rules, "long" if len(rules) > 1 else "none"
    if options.booklet or options.box:
        from cardgen.printing.extras import booklet_pages, box_pages

        if options.booklet:
            documents["booklet"] = booklet_pages(rendered, paper, options), "short"
        if options.box:
            # A few changed cards go into the box of the whole deck.
            contents = whole_deck(rendered, options.copies_per_rule) if part == "changed" else orders
            documents["box"] = box_pages(rendered, contents, paper, options), "none"
    return runs, documents


def print_deck(
    rendered: RenderedDeck,
    options: PrintOptions,
    orders: Sequence[Order] | None = None,
    part: Part = "",
    changed: Collection[str] = (),
) -> Printout:
    """Print the orders, or else the whole deck. A part's files have names of their own."""
    deck = rendered.deck
    if orders is None:
        orders = whole_deck(rendered, options.copies_per_rule)
    runs, documents = documents_of(rendered, options, orders, part, changed)
    if options.flatten:
        from cardgen.pdf.flatten import Flattener

        flat = Flattener().page
        documents = {role: (list(map(flat, pages)), duplex) for role, (pages, duplex) in documents.items()}
    names = {role: pdf_name(deck.stem, part, role) for role in documents}
    files = {
        names[role]: write_pdf(pages, title=f"{deck.name}: {role}", duplex=duplex)
        for role, (pages, duplex) in documents.items()
    }
    cuts = {}
    if options.cutter and runs:
        from cardgen.printing.cut_files import cut_files

        cuts = cut_files(list(runs.values()), options.cutter, cuts_stem(deck.stem, part))
    listed: dict[str, str | list[str]] = {**names, **({"cuts": list(cuts)} if cuts else {})}
    files |= cuts | ({manifest_name(part): manifest(listed, runs)} if runs else {})
    counts = {role: len(pages) for role, (pages, _) in documents.items()}
    return Printout(runs.get("cards"), files, names, counts, runs.get("one-sided"), list(cuts))


def _runs(orders: Sequence[Order], options: PrintOptions) -> dict[str, Sequence[Order]]:
    """Share the orders among the files that hold pieces."""
    if options.one_sided_apart and options.layout != "fronts":
        backed = [order for order in orders if has_reverse(order.piece)]
        if 0 < len(backed) < len(orders):
            return {"cards": backed, "one-sided": [order for order in orders if not has_reverse(order.piece)]}
    return {"cards": orders} if orders else {}
