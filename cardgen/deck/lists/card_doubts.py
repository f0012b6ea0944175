"""Doubts about what a list's rows hold: notes and placeholders among the cards, and other tools' markup."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.markup import HTML_COLOR
from cardgen.core.surface import surface
from cardgen.core.words import listed
from cardgen.deck.doubts import MOST_OF_A_KIND, advice, doubt, or_ignore
from cardgen.deck.keys.deck_keys import CARD_KEYS
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.lists.vocabulary import LONGEST_TITLE
from cardgen.deck.model import Deck
from cardgen.sources.nodes import Node, inside

TOTAL = re.compile(r"(grand ?)?(totals?|sum|summe|gesamt|totale|totaal|suma|razem|итого)( cards)?:?", re.IGNORECASE)
_FIGURE = re.compile(rf"{TOTAL.pattern}|(sub-?total|average|avg|mean|total\b.{{0,30}}):?", re.IGNORECASE)
_NOTE = re.compile(r"[-=*_~]{2,}.*|.*:|(notes?|todo|nb|ideas?|legend)\s*[:-].*", re.IGNORECASE | re.DOTALL)
# The label has its cell to itself, since a card may be called `Legend: Arthur`.
_NOTE_LABEL = re.compile(r"(notes?|todo|nb|ideas?|legend|comments?)\s*:", re.IGNORECASE)
_UNNAMED = re.compile(r"[\[(<]?(tb[acd]|todo|placeholder|untitled|x{3,}|\?{2,}|-+|\.{3}|n/a)[\])>]?", re.IGNORECASE)
_HTML = re.compile(
    r"<br ?/?>|</(?:b|i|u|s|em|strong|sub|sup|font)>|&(?:amp|lt|gt|quot|apos|nbsp|[mn]dash|#[0-9]+|#x[0-9a-f]+);",
    re.IGNORECASE,
)
_FOREIGN = re.compile(
    r"\{\{[^{}\n]{1,40}\}\}|[@#$%]\{[^{}\n]{1,40}\}|@\[[^\[\]\n]{1,40}\]|\{[\w/:+ -]{1,20}\}|\[/[a-z]{1,8}\]"
    r"|\\[0-9]{1,3}\\|(?<!\\)\\[a-mo-z]|</(?:span|div|p|li|color|size|c)>|<(?:img|sprite|icon)\b[^<>]{0,80}>"
    r"|(?<![\\\w])\\[A-Z][A-Za-z]{1,30}(?![\w\\])|(?<!\\)\\[%$]"
)
_TAG = re.compile(r"<(font|span|div|p|ul|ol|li|h[1-6]|img|a|table|center|small|big)(\s[^<>]{0,200})?>", re.IGNORECASE)
_MARKS = re.compile(r"[<&{\[\\]")
_SAYS = ("title", "text", "art", "flavor")
_MAY_BE_A_TOTAL = "this prints as a card, but it may be a total"
_KINDS = {
    "placeholders": ("placeholder-row", "this card has no title or text of its own, so it may be a placeholder"),
    "notes": ("note-row", "this prints as a card, but it may be a note or a heading"),
    "headings": ("note-row", "this prints as a card with only a title, but it may be a heading"),
}


class _Habits(NamedTuple):
    """What is usual in a list."""

    columns: int
    titled: bool
    full: bool  # nearly every card fills several cells, so a row of one is odd
    capitals: bool  # some cards' titles are in capitals, so those mark no heading
    width: int  # how many columns it has, with the empty ones; 0 if none is for a title


def keep_cards(
    deck: Deck,
    rows: Sequence[Node],
    keys: Sequence[str],
    choices: ListChoices,
    notes: list[str],
    sure: Collection[Node],
) -> list[Node]:
    """Return the rows, but for the kinds that the user skips. Raise doubts about the others of those kinds.

    The user has said that the `sure` rows are cards.
    """
    cards = [row.value for row in rows if isinstance(row.value, dict)]
    used = Counter(key for card in cards for key in card)
    sizes = [len(card) for card in cards if len(card) > 1]
    full = len(sizes) >= max(len(cards) / 2, 2) and sum(size > 2 for size in sizes) >= len(sizes) * 0.8
    capitals = any(str(card["title"].value).isupper() for card in cards if len(card) > 1 and "title" in card)
    width = len(keys) if "title" in keys else 0
    habits = _Habits(len(used), used["title"] >= len(cards) / 2, full, capitals or not sizes, width)
    are_counted = all("copies" in card for card in cards if len(card) > 1)
    kept, found = [], dict[str, list[Node]]()
    kinds = [_kind(row.value, habits) if isinstance(row.value, dict) and row not in sure else "" for row in rows]
    if _are_sections(rows, kinds):
        kinds = ["notes" if kind == "headings" else kind for kind in kinds]
    for row, kind in zip(rows, kinds, strict=True):
        if kind:
            found.setdefault(kind, []).append(row)
        if kind not in choices.skip:
            kept.append(row)
    for kind, odd in found.items():
        if kind in choices.skip:
            notes.append(f"Left out as {kind}: {_spots(odd)}.")
        elif "none" not in choices.skip:
            (code, message), cure = _KINDS[kind], Cure(skip=[kind])
            hint = f"to leave out such rows, {advice(deck, cure)}; {or_ignore(deck, code)}"
            # A lone title is as likely a plain card, unless every card has a quantity.
            suggested = NO_CURE if kind == "headings" and not are_counted else cure
            for row in odd[:MOST_OF_A_KIND] if surface().is_page else odd:
                title = inside(row).get("title")
                is_figure = kind == "notes" and title and _FIGURE.fullmatch(str(title.value))
                doubt(deck, code, _MAY_BE_A_TOTAL if is_figure else message, row.place, hint, suggested)
    return kept


def _are_sections(rows: Sequence[Node], kinds: Sequence[str]) -> bool:
    """Whether the rows that hold only a title divide the list: they start it, follow a gap or name the next type."""
    lone = [index for index, kind in enumerate(kinds) if kind == "headings"]
    if not lone or any(kinds[index + 1 : index + 2] != [""] for index in lone):
        return False

    def heads(index: int) -> bool:
        title, kind = (str(inside(rows[index])["title"].value).lower(), inside(rows[index + 1]).get("type"))
        is_apart = index > 0 and bool(rows[index].place.cell) and _row(rows[index]) > _row(rows[index - 1]) + 1
        is_plural = title.endswith("s") and not title.endswith(("ss", "us"))
        return is_apart or (index == 0 and is_plural) or bool(kind and title.startswith(str(kind.value).lower()))

    return (lone[0] == 0 and len(lone) > 1) or all(map(heads, lone))


def _row(row: Node) -> int:
    return int(re.sub(r".*\D", "", row.place.cell, flags=re.DOTALL) or 0)


def _spots(rows: Sequence[Node]) -> str:
    spots = [row.place.cell_on_sheet or f"line {row.place.line}" for row in rows]
    return listed([*spots[:10], f"{len(spots) - 10:,} more"] if spots[11:] else spots)


def _kind(card: dict[str, Node], habits: _Habits) -> str:
    columns, mostly_titled, full, capitals, width = habits
    if not card or "for" in card or ("copies" in card and card["copies"].value == "0"):
        return ""
    title = card["title"].value if "title" in card else None
    if len(card) == 1 and columns > 1 and isinstance(text := next(iter(card.values())).value, str):
        is_sentence = title is not None and len(text.split()) > 6
        is_marked = (
            (text.isupper() and len(text) > 3 and not capitals)
            or _NOTE.fullmatch(text)
            or (is_sentence and columns > 2)
        )
        if full and title is not None and not (is_marked or _UNNAMED.fullmatch(text) or _FIGURE.fullmatch(text)):
            return "notes" if len(text.split()) > LONGEST_TITLE or text.endswith(".") else "headings"
        if full or is_marked:
            return "notes" if title is not None or _NOTE.fullmatch(text) or len(text.split()) > 2 else "placeholders"
    if title is None:
        is_empty = card.keys().isdisjoint(_SAYS) and not any(
            " " in str(node.value) and len(str(node.value)) > 25 for node in card.values()
        )
        is_sparse = len(card) * 3 <= width and not any(str(node.value).isdecimal() for node in card.values())
        return "placeholders" if is_empty and (mostly_titled or is_sparse) else ""
    has_one_more_cell = len(card) == 2 and columns > 2 and "copies" not in card
    if isinstance(title, str) and _NOTE_LABEL.fullmatch(title) and has_one_more_cell:
        return "notes"
    if isinstance(title, str) and len(title) < 40 and "art" not in card:
        if _UNNAMED.fullmatch(title) and ("text" not in card or _UNNAMED.fullmatch(str(card["text"].value))):
            return "placeholders"
        if _FIGURE.fullmatch(title) and "text" not in card and columns > 1:
            return "notes"
    return ""


def doubt_markup(deck: Deck, rows: Sequence[Node]) -> None:
    texts = [
        node
        for row in rows
        if isinstance(row.value, dict)
        for key, node in row.value.items()
        if isinstance(node.value, str) and key != "art" and key not in CARD_KEYS and _MARKS.search(node.value)
    ]
    if not deck.markup and (tags := _found(_HTML, texts)):
        cure = Cure(markup=["html"])
        hint = f"to have it take effect, {advice(deck, cure)}; {or_ignore(deck, 'html-markup')}"
        doubt(deck, "html-markup", f"HTML such as {_examples(tags)} prints as typed", _first(tags).place, hint, cure)
    _doubt_foreign(deck, _found(_FOREIGN, texts))


def doubt_tags(deck: Deck) -> None:
    """Doubt the tags that print as typed though the deck reads HTML, wherever its cards are typed."""
    if any(each.code == "foreign-markup" for each in deck.doubts):
        return
    _doubt_foreign(deck, _unknown_tags(deck))


def _unknown_tags(deck: Deck) -> dict[str, Node]:
    marks: dict[str, Node] = {}
    for card in deck.cards:
        for name, text in card.fields.items():
            for tag in _TAG.finditer(text) if isinstance(text, str) else ():
                is_color = tag[1].lower() in ("font", "span") and HTML_COLOR.fullmatch((tag[2] or "").strip())
                is_escaped = text[: tag.start()].endswith("\\")
                if not (is_color or is_escaped or tag[1] in deck.text_styles):
                    marks.setdefault(tag[0], Node(text, card.place_of(name)))
    return marks


def _doubt_foreign(deck: Deck, found: dict[str, Node]) -> None:
    if marks := {mark: node for mark, node in found.items() if not _is_declared(deck, mark)}:
        message = f"{_examples(marks)} may be another tool's markup, and prints as typed"
        hint = f"say what it stands for under `replace` in a deck file; {or_ignore(deck, 'foreign-markup')}"
        doubt(deck, "foreign-markup", message, _first(marks).place, hint)


def foreign_marks(deck: Deck) -> list[str]:
    """Return the marks in the cards' texts that may be another tool's, and that the deck gives no meaning."""
    texts = (text for card in deck.cards for key, text in card.fields.items() if isinstance(text, str) and key != "art")
    marks = dict.fromkeys(mark for text in texts for mark in _FOREIGN.findall(text))
    marks |= dict.fromkeys(_unknown_tags(deck) if "html" in deck.markup else ())
    return [mark for mark in marks if not _is_declared(deck, mark)]


def _is_declared(deck: Deck, mark: str) -> bool:
    """Whether the deck gives a mark a meaning of its own."""
    is_pip = bool(deck.pips) and mark[0] == "{" and mark[1] != "{"
    return is_pip or mark[2:-1] in deck.text_styles or any(mark in typed or typed in mark for typed in deck.replace)


def _found(pattern: re.Pattern[str], texts: Sequence[Node]) -> dict[str, Node]:
    found: dict[str, Node] = {}
    for node in texts:
        for mark in pattern.findall(str(node.value)):
            found.setdefault(mark, node)
    return found


def _first(found: dict[str, Node]) -> Node:
    return next(iter(found.values()))


def _examples(found: dict[str, Node]) -> str:
    return listed([*found][:4])
