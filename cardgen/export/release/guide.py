"""The page that tells a stranger how to print the game, and the credits, in the edition's language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.core.face import Face, Stroke
from cardgen.core.paper import Paper
from cardgen.core.phrasebook import Phrasebook
from cardgen.deck.model import Deck
from cardgen.documents.flow.canvas import BODY, GREY, RULE, SMALL, Canvas
from cardgen.images.icons import icon_credit
from cardgen.project.render import RenderedDeck
from cardgen.sources.kinds import MARKDOWN

_TITLE = BODY._replace(size=24, bold=True, line_height=1.1)
_HEADING = BODY._replace(size=13, bold=True)
_COVER = 62  # mm wide
_INDENT = 7
_NOUNS = {"tiled": "board|boards", "standee": "standee|standees"}
_LICENCE = "https://creativecommons.org/licenses/by/3.0/"


class Listing(NamedTuple):
    """A file to print."""

    name: str
    role: str  # cards, rules or box
    sheets: int
    two_sided: bool


def guide_pages(rendered: RenderedDeck, files: Sequence[Listing], cover: Face, credit: str, paper: Paper) -> list[Face]:
    deck, say = rendered.deck, rendered.deck.phrasebook.say
    canvas = Canvas(deck, paper)
    room, scale = canvas.width - _COVER - 6, _COVER / cover.size.width
    head = [(say("How to print"), _HEADING._replace(color=GREY)), (deck.name[:120], _TITLE), (_facts(deck), BODY)]
    blocks = [canvas.set(text, style, room) for text, style in head]
    canvas.start(max(cover.size.height * scale, sum(block.height + 2 for block in blocks)))
    canvas.marks.append(cover.inset(canvas.width - _COVER, 0, scale=scale, corner=6))
    y = 0.0
    for block in blocks:
        canvas.put(block, 0, y)
        y += block.height + 2
    for number, step in enumerate(_steps(deck, files), 1):
        block = canvas.set(step, BODY._replace(size=10.5), canvas.width - _INDENT)
        canvas.start(block.height, space=3 if number > 1 else 7)
        canvas.put(canvas.set(str(number), BODY._replace(size=10.5, bold=True), _INDENT), 0, 0)
        canvas.put(block, _INDENT, 0)
    canvas.paragraph(say("The files"), _HEADING, 8, keep=True)
    for number, file in enumerate(files):
        name = canvas.set(file.name, BODY, canvas.width * 0.68)
        canvas.start(name.height + 1.6, space=0 if number else 2)
        canvas.line((0, 0), (canvas.width, 0), Stroke(RULE, 0.2))
        canvas.put(name, 0, 0.8)
        canvas.put(canvas.set(_paper_needed(file, deck.phrasebook), BODY, canvas.width * 0.3), canvas.width * 0.7, 0.8)
    if credit:
        canvas.paragraph(credit, SMALL, 6)
    return canvas.faces(say("Made with cardgen."), numbered=False)


def _facts(deck: Deck) -> str:
    words = deck.phrasebook
    counts = dict.fromkeys(["card|cards", "token|tokens", *_NOUNS.values()], 0)
    for card in deck.cards:
        counts[_NOUNS.get(card.form, "token|tokens" if card.size.is_token else "card|cards")] += card.copies
    facts = [words.count(count, noun) for noun, count in counts.items() if count]
    if players := deck.players:
        most = words.count(players[-1], "player|players")
        facts.insert(0, words.say("{fewest} to {most}", fewest=players[0], most=most) if len(players) > 1 else most)
    return " · ".join([*facts, *([words.say("Version {version}", version=deck.version)] if deck.version else [])])


def _steps(deck: Deck, files: Sequence[Listing]) -> Iterator[str]:
    say, forms = deck.phrasebook.say, {card.form for card in deck.cards if card.copies}
    yield say("Open the folder for your paper: Letter in North America, A4 nearly everywhere else.")
    yield say("Choose colour, or low-ink, which leaves out the backgrounds. You need only one of the two.")
    yield say(
        "Print at 100% (actual size), never “fit to page”. Try one sheet first, and measure the scale at its edge."
    )
    if any(file.role == "cards" and file.two_sided for file in files):
        yield say(
            "Print the cards two-sided on thick paper, flipping on the long edge. "
            "Or print just the odd pages, and put each card in a sleeve with a spare playing card."
        )
    else:
        yield say("Print the cards one-sided on thick paper.")
    yield say("Cut from the front, along the marks. Stop short of the paper's edge, so that the marks stay to the end.")
    if "tiled" in forms:
        yield say("Join the parts of a large piece where their labels match.")
    if "standee" in forms:
        yield say("Fold each standee at its top, glue the halves back to back, and fold the feet outward.")
    if any(file.role == "box" for file in files):
        yield say("Print the box one-sided on thick paper. Cut the solid lines and fold the dashed ones.")


def _paper_needed(file: Listing, words: Phrasebook) -> str:
    sheets = words.count(file.sheets, "sheet|sheets")
    return words.say("{sheets}, two-sided", sheets=sheets) if file.two_sided else sheets


def credit_for(rendered: RenderedDeck, others: Sequence[Face]) -> str:
    """Return the icons' credit for the pieces, the rule sheet and these other Faces."""
    faces = {*rendered.rule_pages, *others, *(side for _, *sides in rendered.pieces for side in sides if side)}
    return icon_credit({icon for face in faces for icon in face.icons()}, rendered.deck.phrasebook)


def own_credits(deck: Deck) -> str:
    path = deck.sources.find("CREDITS.md", MARKDOWN)
    return deck.sources.read_source(path).text.strip() if path else ""


def credits_text(deck: Deck, icons: str) -> str:
    say = deck.phrasebook.say
    parts = [
        f"{deck.name} {deck.version}".strip(),
        own_credits(deck),
        icons and f"{icons}\n{_LICENCE}",
        say("Made with cardgen."),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"
