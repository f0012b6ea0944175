"""From a deck's rules file to its pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardgen.common.lengths import Size
from cardgen.common.problems import Mistake, Problem
from cardgen.common.words import listed
from cardgen.deck.files import named_file, read_source
from cardgen.deck.model import Deck
from cardgen.layout.art.icons import icon_authors
from cardgen.layout.face import Face, Inset
from cardgen.layout.rulebook import stand_ins
from cardgen.layout.rulebook.banner import showpieces
from cardgen.layout.rulebook.elements import Break, Credits, Element
from cardgen.layout.rulebook.faults import Faults
from cardgen.layout.rulebook.galley import Galley, Section
from cardgen.layout.rulebook.markdown import Reader
from cardgen.layout.rulebook.pages import Grid, Pages
from cardgen.layout.rulebook.rows import Desk, Frame
from cardgen.layout.rulebook.script import Pieces, Script
from cardgen.layout.rulebook.theme import Theme
from cardgen.layout.text.scripts import RIGHT_TO_LEFT

if TYPE_CHECKING:
    from cardgen.layout.studio import Studio

# When no more than this share of a page spills over, slightly smaller type may save the paper.
_SPILL = 0.15
_SQUEEZE = 0.95


def typeset_rulebook(studio: Studio, deck: Deck, pieces: Pieces, paper: Size, problems: list[Problem]) -> list[Face]:
    """Return the pages, none if the deck has no rule sheet. `pieces` holds each card's front and back by its id."""
    if deck.rulebook is None:
        return []
    grid = Grid.on(paper)
    try:
        faults = Faults(read_source(named_file(deck.folder, deck.rulebook.name, (".md", ".markdown"))), problems)
        scale = 1 if grid.columns > 1 else 0.95
        theme = Theme(studio, scale)
    except Mistake as mistake:
        problems.append(mistake.at(deck.rulebook.place))
        return []
    script = Script(studio, deck, pieces, faults)
    try:
        markdown = script.run()
    except Mistake as mistake:
        faults.add(mistake, line=getattr(mistake, "line", 1))
        return []
    elements = Reader(script.placed, faults).read(markdown)
    if Credits() not in script.placed:
        elements.append(Credits())
    backwards = _reads_backwards(markdown)
    pages = _pages(Desk(studio, theme, faults, grid.area.height, backwards), grid, elements, deck, pieces)
    whole_pages = int(pages.length)
    if whole_pages and pages.length % 1 < _SPILL and Break("page") not in script.placed:
        desk = Desk(studio, Theme(studio, scale * _SQUEEZE), faults, grid.area.height, backwards)
        tighter = _pages(desk, grid, elements, deck, pieces)
        pages = tighter if tighter.length <= whole_pages else pages
    return pages.faces(deck.name)


def _pages(desk: Desk, grid: Grid, elements: list[Element], deck: Deck, pieces: Pieces) -> Pages:
    pages = Pages(desk, grid)
    for section in _sections(desk, grid, elements, deck, pieces):
        pages.add(section)
    return pages


def _reads_backwards(markdown: str) -> bool:
    text = stand_ins.restored(markdown)
    backwards = len(RIGHT_TO_LEFT.findall(text))
    return backwards > 0 and 2 * backwards > sum(map(str.isalpha, text))


def _sections(desk: Desk, grid: Grid, elements: list[Element], deck: Deck, pieces: Pieces) -> list[Section]:
    def with_credit_for(authors: list[str]) -> list[Section]:
        credits = f"Icons made by {listed(authors)}, from game-icons.net, CC BY 3.0." if authors else ""
        galley = Galley(desk, credits, showpieces(deck, pieces), deck.players)
        return galley.sections(elements, Frame(0, grid.area.width), Frame(0, grid.column_width))

    faces = dict.fromkeys(face for sides in pieces.values() for face in sides if face)
    icons = {icon for face in faces for icon in face.icons()}
    authors = icon_authors(icons)
    sections = with_credit_for(authors)
    # Which icons the sheet itself shows is known only once it is set.
    marks = [mark for section in sections for row in section.rows for mark in row.marks]
    unseen = [mark for mark in marks if not (isinstance(mark, Inset) and mark.face in faces)]
    more = set(Face(grid.paper, unseen).icons()) - icons
    return sections if set(icon_authors(more)) <= set(authors) else with_credit_for(icon_authors(icons | more))
