"""The pages that a build adds on request: the tuck box and the rules as a booklet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardgen.build.ink import inker
from cardgen.build.options import PrintOptions
from cardgen.build.orders import Order, is_token
from cardgen.build.proof import Proof
from cardgen.common.lengths import Size
from cardgen.common.problems import DeckError, Mistake, Problem, WrongCall
from cardgen.common.words import counted, listed
from cardgen.layout.face import Face
from cardgen.layout.geometry import Box
from cardgen.pdf.document import Page
from cardgen.pdf.footer import Footer
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.tuck_box import BoxPainter, Wording
from cardgen.sheets.booklet import leaf_of, spreads
from cardgen.sheets.guides import footer_strip
from cardgen.sheets.packing import RUN_OUT, lying
from cardgen.sheets.papers import PAPERS, paper_name
from cardgen.sheets.tuck_box import Inside, inside_for, nets_on


def booklet_pages(proof: Proof, paper: Size, options: PrintOptions) -> list[Page]:
    """The rules are set afresh for the smaller page, so that the type keeps its size."""
    from cardgen.layout.rulebook import typeset_rulebook

    if not proof.deck.rulebook:
        raise WrongCall("--booklet needs a rule sheet, and this deck has none", "add rulebook: rules.md to the deck")
    leaf = leaf_of(paper)
    pieces = {card.id: (front, back) for card, front, back in proof.pieces}
    problems: list[Problem] = []
    leaves = typeset_rulebook(proof.studio, proof.deck, pieces, leaf, problems)
    _adopt(problems, proof, options)
    leaves = list(map(inker(options), leaves))
    sides = [
        [leaves[page].inset(half * leaf.width, 0) for half, page in enumerate(spread) if page < len(leaves)]
        for spread in spreads(len(leaves))
    ]
    return [Page(Face(lying(paper, True), marks)) for marks in sides]


def box_pages(proof: Proof, contents: Sequence[Order], paper: Size, options: PrintOptions) -> list[Page]:
    counts: Counter[Size] = Counter()
    for piece, copies in contents:
        counts[piece.card.size] += len(copies)
    inside = inside_for(counts, options.thickness)
    if not (found := nets_on(paper, options.margin, inside)):
        raise _too_large(inside, counts.total(), paper, options)
    page, nets = found
    deck = proof.deck
    names = [deck.name, deck.stem]
    painter = BoxPainter(proof.studio, Wording(names, _facts(proof, counts)), _cover(proof, contents, inside, options))
    footer = Footer(proof.studio.typesetter, names, paper)
    pages = []
    for number, net in enumerate(nets, 1):
        artwork = painter.artwork(net, page)
        _, _, width, height = net.outline.bounds.grown(*(RUN_OUT,) * 4)
        inked = Box((page.width - width) / 2, (page.height - height) / 2, width, height)
        marks = [
            *inker(options)(artwork).marks,
            *painter.guides(net, page, halves=len(nets) > 1),
            *footer.marks(footer_strip(page, [inked], options.margin), f"Box, sheet {number} of {len(nets)}"),
        ]
        pages.append(Page(Face(page, marks)))
    return pages


def _too_large(inside: Inside, pieces: int, paper: Size, options: PrintOptions) -> Mistake:
    larger = [f"--paper {name.lower()}" for name, size in PAPERS.items() if nets_on(size, options.margin, inside)]
    cures = [*larger[:1], "--only PILE for a box for each pile", "a smaller --thickness"]
    message = f"a box for {counted(pieces, 'card')} is {inside}, which doesn't fit on {paper_name(paper)}"
    return Mistake(f"{message}, even in two halves", f"use {listed(cures, 'or')}")


def _cover(proof: Proof, contents: Sequence[Order], inside: Inside, options: PrintOptions) -> Face | None:
    """Return the deck's box template, or else the most common back among the cards that fill the box."""
    if proof.deck.box:
        known = len(proof.studio.problems)
        cover = proof.studio.draw(proof.deck.box, Size(inside.width, inside.height))
        _adopt(list(proof.studio.problems)[known:], proof, options)
        return cover
    backs: dict[str, Face] = {}
    counts: Counter[str] = Counter()
    for (card, _, back), copies in contents:
        short, long = sorted(card.size[:2])
        if back and not card.size.round and max(inside.width - short, inside.height - long) < 16:
            backs.setdefault(fingerprint(back), back)
            counts[fingerprint(back)] += len(copies)
    return backs[counts.most_common(1)[0][0]] if counts else None


def _facts(proof: Proof, counts: Counter[Size]) -> str:
    tokens = sum(count for size, count in counts.items() if is_token(size))
    lines = [counted(count, noun) for count, noun in ((counts.total() - tokens, "card"), (tokens, "token")) if count]
    if players := proof.deck.players:
        lines.insert(0, (f"{players[0]} to " if len(players) > 1 else "") + counted(players[-1], "player"))
    return "\n".join(lines)


def _adopt(problems: Sequence[Problem], proof: Proof, options: PrintOptions) -> None:
    """Treat problems that only these pages have as the proof's own."""
    proof.problems += [p for p in problems if p not in proof.problems and p.code not in proof.deck.ignore]
    if any(p.severity == "error" and not (options.force and p.forceable) for p in problems):
        raise DeckError(proof.problems)
