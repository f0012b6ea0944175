"""Pages of icons, each with its name and author."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.core.colors import read_color
from cardgen.core.face import Face, Mark
from cardgen.core.geometry import Box, onto
from cardgen.core.paper import Paper
from cardgen.images.icons import icon_authors
from cardgen.images.loader import ImageLoader
from cardgen.text.fonts import FontResolver
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_MARGIN, _HEAD, _FOOT = 12, 13, 8
_CELL_WIDTH, _CELL_HEIGHT, _ICON = 30, 35, 20

_INK = read_color("#22263a")
_TITLE = TextStyle(font="Young Serif", size=17, color=_INK)
_NAME = TextStyle(font="Nunito", size=8, min_size=6, color=_INK, bold=True, align="center", line_height=1.05)
_AUTHOR = _NAME._replace(size=6.5, bold=False, color=read_color("#5d6275"))
_CREDIT = _AUTHOR._replace(size=8, align="left", valign="bottom")


def icon_sheets(names: Sequence[str], paper: Paper) -> list[Face]:
    images = ImageLoader(Path())
    typesetter = Typesetter(FontResolver(Path()), images)
    area = Box(_MARGIN, _MARGIN, paper.width - 2 * _MARGIN, paper.height - 2 * _MARGIN)
    across = max(int(area.width // _CELL_WIDTH), 1)
    per_page = across * max(int((area.height - _HEAD - _FOOT) // _CELL_HEIGHT), 1)
    width = area.width / across

    def text(words: str, style: TextStyle, box: Box) -> list[Mark]:
        return typesetter.fit(words, style, box.width, box.height).marks(box)

    def cell(name: str, x: float, y: float) -> list[Mark]:
        label = typesetter.fit(name, _NAME, width - 2, 7)
        below = y + _ICON + 1.5
        return [
            *images.find(name).marks(onto(Box(x + (width - _ICON) / 2, y, _ICON, _ICON)), _INK),
            *label.marks(Box(x + 1, below, width - 2, 7)),
            *text(", ".join(icon_authors([name])), _AUTHOR, Box(x + 1, below + label.height + 0.4, width - 2, 6)),
        ]

    pages = []
    for first in range(0, len(names), per_page):
        shown = names[first : first + per_page]
        marks = text(f"Icons {first + 1} to {first + len(shown)} of {len(names)}", _TITLE, area._replace(height=_HEAD))
        for index, name in enumerate(shown):
            row, column = divmod(index, across)
            marks += cell(name, area.x + column * width, area.y + _HEAD + row * _CELL_HEIGHT)
        credit = (
            "From game-icons.net, under CC BY 3.0. If you share your game, credit the author named under each icon."
        )
        marks += text(credit, _CREDIT, area._replace(y=area.bottom - _FOOT, height=_FOOT))
        pages.append(Face(paper.portrait, marks))
    return pages
