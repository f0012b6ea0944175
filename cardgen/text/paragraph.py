"""A paragraph, shaped and measured in ems, so that it can be broken into lines at any size for little cost."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from operator import attrgetter

from cardgen.core.font import Band, Glyph, Word
from cardgen.text import scripts
from cardgen.text.bidi import left_to_right, levels_of
from cardgen.text.hyphenation import Hyphenator
from cardgen.text.markup import UNSTYLED, Span
from cardgen.text.pips import PIP_MARGIN, PIP_MIDDLE, InlinePip
from cardgen.text.shaper import Fragment, InlineIcon, WordShaper

_JOINER = "\u2060"  # no line ends at the space before it
_SPACES = re.compile(r"([ \t]+)")
_NUMBER = re.compile(r"[-+−×]?[\d.,]{1,9}%?")
_ICON = "\ufffc"
_SLACK = 1e-6
_MOST_BALANCED = 30  # lines
_HYPHENATION_ZONE = 2.5  # ems; a line that would end no shorter than this keeps its last word whole
_width = attrgetter("width")


class Paragraph:
    """A row of chunks, which lines break between. Chunk i lies from lefts[i] to rights[i] on one endless line."""

    __slots__ = ("blank_lines", "lefts", "rights")

    lefts: list[float]
    rights: list[float]
    blank_lines: int  # before it
    backwards = False
    ink = Band(0, 0)  # where it reaches further than its font's ordinary letters
    is_tall = False  # its script may need more than the style's line height

    @property
    def widest_chunk(self) -> float:
        return max(right - left for left, right in zip(self.lefts, self.rights, strict=True))

    def line_end(self, start: int, width: float) -> int:
        """Return the chunk after the last of a line. One chunk may be too wide."""
        return bisect_right(self.rights, self.lefts[start] + (width + _SLACK), start + 1)

    def breaks(self, width: float) -> list[tuple[int, int, float]]:
        """Return each line's first chunk, the chunk after its last, and its width."""
        lefts, rights, lines, start = self.lefts, self.rights, [], 0
        while start < len(lefts):
            end = self.line_end(start, width)
            lines.append((start, end, rights[end - 1] - lefts[start]))
            start = end
        return lines

    def balanced(self, width: float) -> list[tuple[int, int, float]]:
        """Break at the narrowest width that takes no more lines."""
        best = self.breaks(width)
        while 1 < len(best) <= _MOST_BALANCED:
            widest = max(line[2] for line in best)
            lines = self.breaks(widest - 0.01)
            if len(lines) > len(best) or max(line[2] for line in lines) >= widest:
                break
            best = lines
        return best

    def fragments(self, start: int, end: int) -> list[Fragment]:
        """Return a line's fragments from left to right."""
        raise NotImplementedError

    def divided(self, width: float, anywhere: bool) -> Paragraph:
        """Return the paragraph with leave to break the chunks that are wider than a line: at hyphens, or anywhere."""
        raise NotImplementedError


class Plain(Paragraph):
    """Ordinary words of one font, with a space between each two. Most card text is such, and this is much quicker."""

    __slots__ = ("shaper", "words")

    def __init__(self, words: list[Word], shaper: WordShaper, blank_lines: int) -> None:
        self.words = [shaper.space] * (2 * len(words) - 1)
        self.words[::2] = words
        edges = list(accumulate(map(_width, self.words), initial=0.0))
        self.lefts, self.rights = edges[::2], edges[1::2]
        self.shaper = shaper
        self.blank_lines = blank_lines

    def fragments(self, start: int, end: int) -> list[Fragment]:
        _, slant, weight = self.shaper.choice
        return [Fragment(word, slant, weight) for word in self.words[2 * start : 2 * end - 1]]

    def divided(self, width: float, anywhere: bool) -> Paragraph:
        if not anywhere and not any(scripts.compound_joints(word.text) for word in self.words if word.width > width):
            return self
        chunks = [_Chunk(self.fragments(i, i + 1), self.shaper.space_fragment) for i in range(len(self.lefts))]
        return Mixed(chunks, self.blank_lines).divided(width, anywhere)


class _Chunk:
    __slots__ = ("fragments", "hyphen", "is_syllable", "space")

    def __init__(self, fragments: list[Fragment], space: Fragment | None = None) -> None:
        self.fragments = fragments
        self.space = space  # follows it, unless the line ends here
        self.hyphen: list[Fragment] = []  # follows it if the line ends here
        self.is_syllable = False  # the rest of its word follows, though nobody typed a break


class Mixed(Paragraph):
    """Any text: several fonts and directions, highlights and icons."""

    def __init__(self, chunks: list[_Chunk], blank_lines: int) -> None:
        self.chunks = chunks
        self.blank_lines = blank_lines
        self.lefts, self.rights = [], []
        x = 0.0
        for chunk in chunks:
            self.lefts.append(x)
            for fragment in chunk.fragments:
                x += fragment.item.width
            self.rights.append(x + chunk.hyphen[0].item.width if chunk.hyphen else x)
            if chunk.space:
                x += chunk.space.item.width

    def line_end(self, start: int, width: float) -> int:
        end = whole = super().line_end(start, width)
        while whole > start and self.chunks[whole - 1].is_syllable:
            whole -= 1
        if start < whole < end and self.rights[whole - 1] - self.lefts[start] >= width - _HYPHENATION_ZONE:
            return whole
        return end

    def fragments(self, start: int, end: int) -> list[Fragment]:
        line: list[Fragment] = []
        for chunk in self.chunks[start : end - 1]:
            line += chunk.fragments
            if chunk.space:
                line.append(chunk.space)
        return left_to_right(line + self.chunks[end - 1].fragments + self.chunks[end - 1].hyphen)

    def divided(self, width: float, anywhere: bool) -> Paragraph:
        chunks: list[_Chunk] = []
        for chunk, left, right in zip(self.chunks, self.lefts, self.rights, strict=True):
            parts = _divided(chunk.fragments, anywhere) if right - left > width + _SLACK else []
            chunks += [_Chunk(part) for part in parts] or [chunk]
            chunks[-1].space, chunks[-1].hyphen, chunks[-1].is_syllable = chunk.space, chunk.hyphen, chunk.is_syllable
        broken = Mixed(chunks, self.blank_lines)
        broken.backwards, broken.ink, broken.is_tall = self.backwards, self.ink, self.is_tall
        return broken


def divided(paragraphs: list[Paragraph], width: float, anywhere: bool) -> list[Paragraph]:
    """Give leave to break what is wider than a line: at hyphens, and failing that `anywhere`."""
    for between_letters in (False, True) if anywhere else (False,):
        paragraphs = [p.divided(width, between_letters) if p.widest_chunk > width else p for p in paragraphs]
    return paragraphs


def _divided(fragments: list[Fragment], anywhere: bool) -> list[list[Fragment]]:
    """Return the parts that a chunk can be broken into, or none."""
    letters = [letter for fragment in fragments for letter in letters_of(fragment)]
    texts = [letter.item.text if isinstance(letter.item, Word) else _ICON for letter in letters]
    if anywhere:  # but a number on two lines would read as two numbers
        starts = (
            []
            if _NUMBER.fullmatch("".join(texts))
            else [i for i in range(1, len(texts)) if " " not in texts[i - 1 : i + 1]]
        )
    else:
        joints = scripts.compound_joints("".join(texts))
        starts = [i for i, offset in enumerate(accumulate(map(len, texts)), 1) if offset in joints]
    return [letters[start:end] for start, end in pairwise([0, *starts, len(letters)])] if starts else []


def letters_of(fragment: Fragment) -> Iterator[Fragment]:
    """Split a fragment between its glyphs, in reading order, keeping each grapheme whole."""
    word = fragment.item
    if isinstance(word, InlineIcon):
        yield fragment
        return
    step = -1 if fragment.level % 2 else 1
    groups: list[list[Glyph]] = []
    glyphs, offset = word.glyphs[::step], 0
    starts = set(accumulate(map(len, scripts.clusters("".join(glyph.text for glyph in glyphs)))))
    for glyph in glyphs:
        if not groups or (glyph.text and glyph.advance and offset in starts):
            groups.append([])
        groups[-1].append(glyph)
        offset += len(glyph.text)
    for group in groups:
        text, width = "".join(glyph.text for glyph in group), sum(glyph.advance for glyph in group)
        yield fragment._replace(item=Word(word.font, text, tuple(group[::step]), width))


class _Builder:
    """Gathers fragments into chunks, in reading order."""

    def __init__(self) -> None:
        self.chunks: list[_Chunk] = []
        self.above = self.below = 0.0
        self._last = ""  # the character before

    def add(self, text: str, fragments: list[Fragment], breaks: bool = False) -> None:
        chunk = self.chunks[-1] if self.chunks else None
        if chunk and chunk.space and text == _ICON and self._last.isdigit():  # "2 :hearts:" is one amount
            chunk.fragments += [chunk.space, *fragments]
            chunk.space = None
        elif not chunk or chunk.space or breaks or scripts.may_break(self._last, text[0]):
            self.chunks.append(_Chunk(list(fragments)))
        else:
            chunk.fragments += fragments
            chunk.hyphen = []
        self._last = text[-1]

    def add_text(self, text: str, shaper: WordShaper, span: Span, level: int) -> None:
        highlight, style = span.highlight, span.style

        def dressed(fragments: list[Fragment]) -> list[Fragment]:
            if highlight or level or style is not UNSTYLED:
                return [each._replace(highlight=highlight, level=level, style=style) for each in fragments]
            return fragments

        _, slant, weight = shaper.choice
        for word in filter(None, _SPACES.split(text)):
            if word[0] == _JOINER and self.chunks and (space := self.chunks[-1].space):
                self.chunks[-1].fragments.append(space)
                self.chunks[-1].space, self._last = None, word[0]
                if not (word := word[1:]):
                    continue
            if word[0] in " \t":
                if self.chunks and not (last := self.chunks[-1]).space:
                    last.space, last.hyphen = dressed([shaper.space_after(last.fragments)])[0], []
            elif not level % 2 and (ordinary := shaper[word]):
                self.add(word, [Fragment(ordinary, slant, weight, highlight, level, style)])
            else:
                for index, part in enumerate(shaper.parts(word, level % 2 == 1)):
                    self.add(part.text, dressed(part.fragments), breaks=index > 0)
                    self.above, self.below = max(self.above, part.ink.above), max(self.below, part.ink.below)
                    if part.text[-1] == scripts.SOFT_HYPHEN:
                        self.chunks[-1].hyphen = dressed(shaper.parts("-")[0].fragments)


def _syllables(chunk: _Chunk, hyphenator: Hyphenator) -> list[_Chunk]:
    """Split a shaped word, so that it keeps its kerning. It stays whole at a ligature, and if it has a typed break."""
    texts = [each.item.text if isinstance(each.item, Word) else _ICON for each in chunk.fragments]
    if chunk.hyphen or scripts.SOFT_HYPHEN in (text := "".join(texts)) or not (offsets := hyphenator(text)):
        return [chunk]
    chunks, offset = [_Chunk([])], 0
    for letter in (letter for fragment in chunk.fragments for letter in letters_of(fragment)):
        chunks[-1].fragments.append(letter)
        word = letter.item
        offset += len(word.text) if isinstance(word, Word) else 1
        if offset in offsets and isinstance(word, Word) and word.font.has("-") and not letter.level % 2:
            chunks[-1].hyphen, chunks[-1].is_syllable = [letter._replace(item=word.font.shape("-"))], True
            chunks.append(_Chunk([]))
    chunks[-1].space = chunk.space
    return chunks


def mixed_paragraph(
    spans: Sequence[tuple[Span, WordShaper | Fragment]], blank_lines: int, hyphenator: Hyphenator | None = None
) -> Paragraph | None:
    """Shape one paragraph's spans, each with its shaper, or its fragment if it is an icon. None if it is blank."""
    whole = "".join(_ICON if span.icon else span.text for span, _ in spans)
    base, levels = levels_of(whole) if scripts.RIGHT_TO_LEFT.search(whole) else (0, [])
    builder, at = _Builder(), 0
    for span, means in spans:
        length = 1 if span.icon else len(span.text)
        own = levels[at : at + length]
        stretches = [(level, len(list(same))) for level, same in groupby(own)] if own else [(0, length)]
        for level, count in stretches:
            if isinstance(means, Fragment):
                builder.add(_ICON, [means._replace(highlight=span.highlight, level=level, style=span.style)])
            else:
                builder.add_text(whole[at : at + count], means, span, level)
            at += count
    if not any(chunk.fragments for chunk in builder.chunks):
        return None
    builder.chunks[-1].hyphen = []
    chunks = (
        [part for chunk in builder.chunks for part in _syllables(chunk, hyphenator)] if hyphenator else builder.chunks
    )
    paragraph = Mixed(chunks, blank_lines)
    paragraph.backwards, paragraph.ink = base == 1, Band(builder.above, builder.below)
    paragraph.is_tall = scripts.JOINED.search(whole) is not None
    for span, means in spans:
        if (span.pip or span.style is not UNSTYLED) and (reach := _reach(span, means)):
            paragraph.ink, paragraph.is_tall = Band(*map(max, paragraph.ink, reach)), True
    return paragraph


def _reach(span: Span, means: WordShaper | Fragment) -> Band | None:
    """Return how far a pip, or larger letters, reach from the baseline."""
    if isinstance(means, Fragment) and isinstance(means.item, InlineIcon) and isinstance(means.item.picture, InlinePip):
        half = means.item.picture.size / 2 + PIP_MARGIN
        return Band(half + PIP_MIDDLE, half - PIP_MIDDLE)
    size = span.style.size or 1
    return Band(0.8 * size, 0.25 * size) if size > 1 else None
