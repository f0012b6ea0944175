"""What a rule sheet is made of, once its Jinja and Markdown have been read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from cardgen.core.face import Face
from cardgen.text.markup import Span


@dataclass
class Text:
    spans: list[Span]
    typed: str = ""  # to find its line by, should it hold a mistake

    @property
    def plain(self) -> str:
        return "".join(span.text for span in self.spans if not span.icon)


@dataclass
class Heading:
    level: int
    text: Text


@dataclass
class Prose:
    text: Text


@dataclass
class Listing:
    first: int | None  # None for bullets
    items: list[list[Element]]


@dataclass
class Table:
    rows: list[list[Text]]  # the first is the header
    aligns: list[str]
    has_total: bool = False


@dataclass
class Panel:
    elements: list[Element]


@dataclass
class Label:
    text: Text
    x: float
    y: float
    card: int  # an index into its figure's faces


@dataclass
class Figure:
    faces: list[Face]
    width: float | None
    caption: Text
    labels: list[Label]
    pieces: int  # how many it shows
    fills_column: bool = False


@dataclass
class Illustration:
    name: str
    width: str
    caption: Text


@dataclass
class Credits:
    pass


@dataclass
class Divider:
    pass


@dataclass
class Break:
    kind: str  # page or column


Element = Heading | Prose | Listing | Table | Panel | Figure | Illustration | Credits | Divider | Break


def paragraphs(elements: Iterable[Element]) -> Iterator[str]:
    """Yield the words of each paragraph, row and caption, which are the same on any paper."""

    def words(text: Text) -> str:
        return " ".join("".join(f":{span.text}:" if span.icon else span.text for span in text.spans).split())

    for element in elements:
        match element:
            case Heading(text=text) | Prose(text=text) | Illustration(caption=text):
                yield words(text)
            case Figure():
                yield from map(words, [element.caption, *(label.text for label in element.labels)])
            case Table():
                yield from (" | ".join(map(words, row)) for row in element.rows)
            case Listing():
                yield from paragraphs(each for item in element.items for each in item)
            case Panel():
                yield from paragraphs(element.elements)
