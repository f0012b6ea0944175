"""The pages that a build adds on request: the tuck box and the rules as a booklet."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.paper import PAPERS, Paper
from cardgen.core.problems import DeckError, Mistake, Problem, UsageError
from cardgen.core.sizes import BACK_BLEED, Size
from cardgen.core.surface import name_of, setting, terminal
from cardgen.core.units import read_pair
from cardgen.core.words import counted, listed
from cardgen.documents.box import BoxPainter, Wording
from cardgen.documents.box_net import Inside, inside_for, nets_on
from cardgen.imposition.booklet import leaf_of, spreads
from cardgen.imposition.guides import footer_strip
from cardgen.pdf.document import Page
from cardgen.pdf.paint import fingerprint
from cardgen.printing.footer import Footer
from cardgen.printing.ink import inker
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order
from cardgen.project.render import RenderedDeck, typeset_rules

_SLEEVE = 3.5  # mm by which a sleeve is wider and taller than its card, at most


def booklet_pages(rendered: RenderedDeck, paper: Paper, options: PrintOptions) -> list[Page]:
    """The rules are set afresh for the smaller page, so that the type keeps its size."""
    if not rendered.deck.rulebook:
        hint = terminal("add rulebook: rules.md to the deck", page="start one under Rules")
        raise UsageError(f"{name_of('booklet')} needs a rule sheet, and this deck has none", hint)
    leaf = leaf_of(paper)
    problems: list[Problem] = []
    leaves = typeset_rules(rendered.renderer, rendered.pieces, leaf, problems).pages
    _adopt(problems, rendered, options)
    leaves = list(map(inker(options), leaves))
    sides = [
        [leaves[page].inset(half * leaf.width, 0) for half, page in enumerate(spread) if page < len(leaves)]
        for spread in spreads(len(leaves))
    ]
    return [Page(Face(paper.landscape, marks)) for marks in sides]


def box_pages(rendered: RenderedDeck, contents: Sequence[Order], paper: Paper, options: PrintOptions) -> list[Page]:
    counts: Counter[Size] = Counter()
    for piece, copies in contents:
        if piece.card.form != "tiled":
            counts[piece.card.size] += len(copies)
    if not counts:
        raise UsageError(
            f"{name_of('box')} has nothing to hold, since a tiled piece is too large for one", "leave it out"
        )
    inside = inside_for(_sleeved(counts, options.sleeves), options.card_thickness)
    if not (found := nets_on(paper, options.margin, inside)):
        raise _too_large(inside, counts.total(), paper, options)
    page, nets = found
    deck = rendered.deck
    names = [deck.name, deck.stem]
    painter = BoxPainter(
        rendered.renderer, Wording(names, _facts(rendered, counts)), _cover(rendered, contents, inside, options)
    )
    footer = Footer(rendered.renderer.typesetter, deck, paper)
    pages = []
    for number, net in enumerate(nets, 1):
        artwork = painter.artwork(net, page)
        _, _, width, height = net.outline.bounds.grown(*(BACK_BLEED,) * 4)
        inked = Box((page.width - width) / 2, (page.height - height) / 2, width, height)
        label = footer.say("Box, sheet {number} of {total}", number=number, total=len(nets))
        marks = [
            *inker(options)(artwork).marks,
            *painter.guides(net, page, halves=len(nets) > 1),
            *footer.marks(footer_strip(page, [inked], options.margin), label),
        ]
        pages.append(Page(Face(page, marks)))
    return pages


def _sleeved(counts: Counter[Size], sleeves: str | None) -> Counter[Size]:
    """Put each card that fits into a sleeve. Tokens stay bare."""
    if not sleeves:
        return counts
    given = read_pair(sleeves)
    sleeved: Counter[Size] = Counter()
    for size, count in counts.items():
        short, long = sorted(size[:2])
        sleeve = Size(min(given), max(given)) if given else Size(short + _SLEEVE, long + _SLEEVE)
        sleeved[sleeve if not size.is_token and short <= sleeve.width and long <= sleeve.height else size] += count
    if given and Size(min(given), max(given)) not in sleeved:
        raise UsageError(f"no card fits in a sleeve of {Size(*given)}", "give the sleeve's outside size, like 66x91mm")
    return sleeved


def _too_large(inside: Inside, pieces: int, paper: Paper, options: PrintOptions) -> Mistake:
    larger = [setting(paper=name.lower()) for name, size in PAPERS.items() if nets_on(size, options.margin, inside)]
    cures = [*larger[:1], f"{setting(only=['PILE'])} for a box for each pile", f"a smaller {name_of('thickness')}"]
    message = f"a box for {counted(pieces, 'card')} is {inside}, which doesn't fit on {paper.name}"
    return Mistake(f"{message}, even in two halves", f"use {listed(cures, 'or')}", code="too-large-for-paper")


def _cover(rendered: RenderedDeck, contents: Sequence[Order], inside: Inside, options: PrintOptions) -> Face | None:
    """Return the deck's box template, or else the most common back among the cards that fill the box."""
    if rendered.deck.box:
        cover = rendered.renderer.render(rendered.deck.box, Size(inside.width, inside.height))
        _adopt(cover.problems, rendered, options)
        return cover.face
    backs: dict[str, Face] = {}
    counts: Counter[str] = Counter()
    for (card, _, back), copies in contents:
        short, long = sorted(card.size[:2])
        if back and card.size.is_rectangle and max(inside.width - short, inside.height - long) < 16:
            backs.setdefault(fingerprint(back), back)
            counts[fingerprint(back)] += len(copies)
    return backs[counts.most_common(1)[0][0]] if counts else None


def _facts(rendered: RenderedDeck, counts: Counter[Size]) -> str:
    tokens = sum(count for size, count in counts.items() if size.is_token)
    words, amounts = rendered.deck.phrasebook, {"card|cards": counts.total() - tokens, "token|tokens": tokens}
    lines = [words.count(count, noun) for noun, count in amounts.items() if count]
    if players := rendered.deck.players:
        most = words.count(players[-1], "player|players")
        lines.insert(0, words.say("{fewest} to {most}", fewest=players[0], most=most) if len(players) > 1 else most)
    return "\n".join(lines)


def _adopt(problems: Sequence[Problem], rendered: RenderedDeck, options: PrintOptions) -> None:
    """Treat problems that only these pages have as the deck's own."""
    rendered.problems += [p for p in problems if p not in rendered.problems and p.code not in rendered.deck.ignore]
    if any(p.severity == "error" and not (options.force and p.forceable) for p in problems):
        raise DeckError(rendered.problems)
