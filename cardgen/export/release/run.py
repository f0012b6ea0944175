"""A release from start to finish: check every language strictly, print each in every way, and write the zip."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Face, Picture
from cardgen.core.geometry import onto
from cardgen.core.paper import read_paper
from cardgen.core.problems import DeckError, Mistake, Problem
from cardgen.core.surface import terminal
from cardgen.deck.model import Deck
from cardgen.export.archive import zip_bytes
from cardgen.export.files import File
from cardgen.export.images import png_bytes
from cardgen.export.release.cover import PIXELS, cover_face
from cardgen.export.release.guide import Listing, credit_for, credits_text, guide_pages, own_credits
from cardgen.pdf.document import Page, write_pdf
from cardgen.pdf.raster import render
from cardgen.printing.changes.saving import as_printed, named_print, record_of
from cardgen.printing.cut_outs import low_ink_note, sharing_note
from cardgen.printing.options import LONGEST_NAME, PrintOptions
from cardgen.printing.orders import whole_deck
from cardgen.printing.printout import Printout, print_deck
from cardgen.project.check import BOX_FRONT, check_editions
from cardgen.project.output.ownership import read_own, write_output
from cardgen.project.output.writing import default_folder, safe_name
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck

_PAPERS = ("A4", "Letter")
_INKS = {"colour": False, "low-ink": True}


class Released(NamedTuple):
    path: Path
    names: list[str]  # of the files in the zip
    size: int  # in bytes
    notes: list[str]  # what was left out or replaced


def release_problems(project: Project) -> list[Problem]:
    """Return what would stop a release, in any of the deck's languages."""
    return [problem for edition in check_editions(project, read_paper(_PAPERS[0])) for problem in edition.problems]


def release_project(
    project: Project, folder: Path | None = None, builds_folder: Callable[[Deck], Path] | None = None
) -> Released:
    """Raises DeckError for any error or warning, and Mistake while a doubt is open.

    Each language's print record goes where its builds do: `builds_folder`, else `folder`, else the usual place.
    """

    def folder_of(edition: Deck) -> Path:
        return folder or default_folder(edition.folder, edition.stem)

    deck = project.deck
    path = folder_of(deck) / (safe_name(f"{deck.stem}-{deck.version}" if deck.version else deck.stem) + ".zip")
    own_credits(deck)  # so that its encoding is checked with the other files'
    editions = list(check_editions(project, read_paper(_PAPERS[0])))
    _refuse([problem for edition in editions for problem in edition.problems])
    if deck.doubts:
        raise Mistake(
            f"a release needs every doubt settled, and this deck has {len(deck.doubts):,}",
            terminal("give each one's flag or key, either way, or name its code in `ignore:`", page="answer each"),
            code="open-doubts",
        )
    files: list[File] = []
    notes: list[str] = []
    print_name, records = _print_name(deck), []
    for _, edition, rendered in editions:
        assert edition and rendered
        notes += [note for note in edition.deck.notes if note not in deck.notes]
        notes += [*sharing_note(rendered), *low_ink_note(rendered)]
        prefix = f"{safe_name(edition.deck.language)}/" if len(editions) > 1 else ""
        files += [(prefix + name, content) for name, content in _edition_files(edition, rendered, notes)]
        records.append(((builds_folder or folder_of)(edition.deck), _print_record(rendered, print_name)))
    content = zip_bytes(files, sealed=True)
    if read_own(path) not in (None, content):
        ways = terminal("use -o, or give each its own `version`", page="give each its own version")
        notes.append(f"This replaced a different {path.name}. To keep both, {ways}.")
    write_output(path.parent, {path.name: content})
    for where, record in records:
        write_output(where, record)
    later = terminal(f"use `cardgen build DECK --since {print_name}`", page="choose it under Only what changed since")
    notes.append(f'Saved this print as "{print_name}". To print what changes from here on, {later}.')
    return Released(path, [name for name, _ in files], len(content), list(dict.fromkeys(notes)))


def _print_name(deck: Deck) -> str:
    """Return `release-1.0`, in the letters that a print's name may have."""
    version = re.sub(r"[^\w.]+", "-", deck.version)
    return f"release-{version}"[:LONGEST_NAME].rstrip("-.")


def _print_record(rendered: RenderedDeck, name: str) -> dict[str, bytes]:
    options = PrintOptions(copies_per_rule=True)
    table = as_printed(whole_deck(rendered, copies_per_rule=True), options)
    return named_print(rendered, record_of(rendered, options, table), name)


def _refuse(problems: Sequence[Problem]) -> None:
    if problems and all(problem.severity == "warning" for problem in problems):
        hint = "mend them, or switch a kind off" + terminal(" with `ignore:` in the deck", page=" with its button")
        problems = [*problems, Problem("a release must have no warnings", hint=hint, code="not-strict")]
    if problems:
        raise DeckError(problems)


def _edition_files(project: Project, rendered: RenderedDeck, notes: list[str]) -> list[File]:
    """`rendered` has the rule sheet on the first of the papers."""
    stem = safe_name(project.deck.stem)
    files: list[File] = []
    listings: list[Listing] = []
    for paper in _PAPERS:
        if paper != _PAPERS[0]:
            rendered = project.render(read_paper(paper))  # only the rule sheet is set again
        for ink, printout in _printouts(rendered, paper, notes):
            for role, name in printout.names.items():
                path = f"{paper}/{stem}-{role}-{paper}-{ink}.pdf"
                files.append((path, printout.files[name]))
                pages = printout.pages[role]
                if role == "cards" and printout.cards:
                    two_sided = printout.cards.two_sided
                else:
                    two_sided = role == "rules" and pages > 1
                listings.append(Listing(path, role, (pages + 1) // 2 if two_sided else pages, two_sided))
        _refuse(rendered.problems)  # this paper's rule sheet and box may have their own
    return [*_front_matter(rendered, listings), *files]


def _printouts(rendered: RenderedDeck, paper: str, notes: list[str]) -> Iterator[tuple[str, Printout]]:
    box = any(piece.card.form != "tiled" for piece in rendered.pieces)  # a board goes in none
    for ink, low_ink in _INKS.items():
        try:
            printout = print_deck(rendered, PrintOptions(copies_per_rule=True, paper=paper, low_ink=low_ink, box=box))
        except Mistake as mistake:
            if not box or mistake.code != "too-large-for-paper":
                raise
            notes.append(f"There is no box for {paper}: {mistake.message}.")
            box = False
            printout = print_deck(rendered, PrintOptions(copies_per_rule=True, paper=paper, low_ink=low_ink))
        yield ink, printout


def _front_matter(rendered: RenderedDeck, listings: Sequence[Listing]) -> Iterator[File]:
    deck = rendered.deck
    cover = cover_face(rendered)
    image = render(cover, PIXELS)
    credit = credit_for(rendered, [rendered.renderer.render(deck.box, BOX_FRONT).face] if deck.box else [])
    small = Face(cover.size, [Picture(Bitmap.of(image.reduce(2)), onto(cover.size.box))])
    pages = guide_pages(rendered, listings, small, credit, read_paper(_PAPERS[0]))
    title = f"{deck.name}: {deck.phrasebook.say('How to print')}"
    yield "how-to-print.pdf", write_pdf([Page(face) for face in pages], title=title)
    yield "cover.png", png_bytes(image)
    yield "credits.txt", credits_text(deck, credit).encode()
