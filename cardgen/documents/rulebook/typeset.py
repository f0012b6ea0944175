"""From a deck's rules file to its pages."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.face import Face, Inset
from cardgen.core.problems import Mistake, Place, Problem, Source
from cardgen.core.sizes import Size
from cardgen.deck.model import Deck
from cardgen.documents.flow.items import Measure, Section
from cardgen.documents.flow.pages import PageFlow, PageGrid
from cardgen.documents.rulebook import placeholders
from cardgen.documents.rulebook.banner import showpieces
from cardgen.documents.rulebook.context import RulebookContext
from cardgen.documents.rulebook.elements import Break, Credits, Element, paragraphs
from cardgen.documents.rulebook.figure_reader import Pieces
from cardgen.documents.rulebook.galley import Galley
from cardgen.documents.rulebook.jinja import JinjaPass
from cardgen.documents.rulebook.markdown import Reader
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.theme import Theme
from cardgen.images.icons import icon_authors, icon_credit
from cardgen.sources.kinds import MARKDOWN
from cardgen.text.dialect import Dialect
from cardgen.text.scripts import RIGHT_TO_LEFT

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer

# When no more than this share of a page spills over, slightly smaller type may save the paper.
_SPILL = 0.15
_SQUEEZE = 0.95


class Rulebook(NamedTuple):
    pages: list[Face]
    paragraphs: list[str]


def typeset_rulebook(
    renderer: CardRenderer, deck: Deck, pieces: Pieces, page: Size, problems: list[Problem]
) -> Rulebook:
    """It has no pages if the deck has no rule sheet. `pieces` holds each card's front and back by its id."""
    if deck.rulebook is None:
        return Rulebook([], [])
    grid = PageGrid.on(page)
    try:
        located = RulebookProblems(
            deck.sources.read_source(deck.sources.require(deck.rulebook.name, MARKDOWN)), problems
        )
        scale = 1 if grid.columns > 1 else 0.95
        theme = Theme(renderer, scale)
    except Mistake as mistake:
        problems.append(mistake.at(deck.rulebook.place))
        return Rulebook([], [])
    if renderer.dialect:
        problems += _misspelt_styles(located.source, renderer.dialect)
    script = JinjaPass(renderer, deck, pieces, located)
    try:
        markdown = script.run()
    except Mistake as mistake:
        located.add(mistake, line=getattr(mistake, "line", 1))
        return Rulebook([], [])
    elements = Reader(script.placed, located, script.inline).read(markdown)
    if Credits() not in script.placed:
        elements.append(Credits())
    backwards = _reads_backwards(markdown)
    context = RulebookContext(renderer, theme, located, grid.area.height, backwards)
    pages = _pages(context, grid, elements, deck, pieces)
    whole_pages = int(pages.length)
    if whole_pages and pages.length % 1 < _SPILL and Break("page") not in script.placed:
        smaller = RulebookContext(renderer, Theme(renderer, scale * _SQUEEZE), located, grid.area.height, backwards)
        if (tighter := _pages(smaller, grid, elements, deck, pieces)).length <= whole_pages:
            context, pages = smaller, tighter
    faces = pages.faces(partial(context.footer, deck.name, grid.area))
    return Rulebook(faces, list(filter(None, paragraphs(elements))))


def _misspelt_styles(source: Source, dialect: Dialect) -> list[Problem]:
    return [
        slip.at(Place(source, number))._replace(severity="warning")
        for number, line in enumerate(source.lines, 1)
        for slip in dialect.misspelt_styles(line)
    ]


def _pages(context: RulebookContext, grid: PageGrid, elements: list[Element], deck: Deck, pieces: Pieces) -> PageFlow:
    pages = PageFlow(grid, backwards=context.backwards)
    for section in _sections(context, grid, elements, deck, pieces):
        pages.add(section)
    return pages


def _reads_backwards(markdown: str) -> bool:
    text = placeholders.restored(markdown)
    backwards = len(RIGHT_TO_LEFT.findall(text))
    return backwards > 0 and 2 * backwards > sum(map(str.isalpha, text))


def _sections(
    context: RulebookContext, grid: PageGrid, elements: list[Element], deck: Deck, pieces: Pieces
) -> list[Section]:
    def with_credit_for(icons: set[str]) -> list[Section]:
        credits = icon_credit(icons, deck.phrasebook)
        galley = Galley(context, credits, showpieces(deck, pieces), deck.players)
        return galley.sections(elements, Measure(0, grid.area.width), Measure(0, grid.column_width))

    faces = dict.fromkeys(face for sides in pieces.values() for face in sides if face)
    icons = {icon for face in faces for icon in face.icons()}
    authors = icon_authors(icons)
    sections = with_credit_for(icons)
    # Which icons the sheet itself shows is known only once it is set.
    marks = [mark for section in sections for row in section.items for mark in row.marks]
    unseen = [mark for mark in marks if not (isinstance(mark, Inset) and mark.face in faces)]
    more = set(Face(grid.page, unseen).icons()) - icons
    return sections if set(icon_authors(more)) <= set(authors) else with_credit_for(icons | more)
