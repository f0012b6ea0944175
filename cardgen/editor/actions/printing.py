"""The Print dialog: what would be printed, and making the files in the deck's own `output` folder."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict

from cardgen.core.arguments import options_from, values_from
from cardgen.core.problems import DeckError, Problem, display_path
from cardgen.core.surface import name_of, worded_for
from cardgen.core.words import counted, listed
from cardgen.editor.live import LiveDeck
from cardgen.editor.printing.downloads import Made
from cardgen.editor.printing.form import Chosen, PrintForm, form_of
from cardgen.editor.printing.remembered import Remembered, recall, remember
from cardgen.editor.summary import Json, Locator, problem_state
from cardgen.editor.transaction import Transaction
from cardgen.editor.translation_gaps import with_gaps_joined
from cardgen.editor.wording import Page, sentence
from cardgen.export.options import ExportOptions
from cardgen.export.run import export_rendered, pieces_to_export, what_next
from cardgen.export.targets import check_target
from cardgen.printing.build import build_rendered, plan_build
from cardgen.printing.calibration import write_calibration
from cardgen.printing.changes.records import saved_prints
from cardgen.printing.options import PrintOptions
from cardgen.printing.piece_summary import contents
from cardgen.printing.printers import delete_printer, flip_note, save_printer, with_printer
from cardgen.printing.printout import documents_of
from cardgen.printing.summary import described_files, summary
from cardgen.project.check import check_editions
from cardgen.project.output.writing import safe_name

_SAMPLES = 24  # cards that are shown of an export


class Preview(TypedDict):
    faces: list[Json]  # a print's pages, or some of an export's cards
    captions: list[str]  # one for each
    count: str
    note: str
    forceable: int  # mistakes in spite of which it can be made
    obstacles: list[Json]  # mistakes in spite of which it can't


class Outcome(TypedDict):
    made: Made | None
    problems: list[Json]  # why nothing was made, or the warnings that only making it has raised
    forceable: int


def output_folder(live: LiveDeck) -> Path:
    return live.project.deck.folder / "output"


def _print_options(chosen: Chosen) -> PrintOptions:
    return PrintOptions(**with_printer(values_from(PrintOptions, chosen)))


def _entries(live: LiveDeck, problems: Sequence[Problem]) -> list[Json]:
    locator = Locator(live.project.deck, live.cards)
    entries: list[Json] = problem_state(with_gaps_joined(live, problems), locator)["problems"]
    return entries


def _errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def print_form(live: LiveDeck, language: str = "") -> PrintForm:
    deck = live.in_language(language).deck
    return form_of(deck, saved_prints(output_folder(live) / deck.stem, deck.stem))


def print_choices(live: LiveDeck) -> Remembered:
    deck = live.project.deck
    return recall(deck.path, has_paper=bool(deck.paper))


def remember_print_choices(edit: Transaction, choices: Remembered) -> None:
    remember(edit.deck.path, choices)


def _blocked(live: LiveDeck, error: DeckError) -> Preview:
    obstacles = _entries(live, [problem for problem in _errors(error.problems) if not problem.forceable])
    return {"faces": [], "captions": [], "count": "", "note": "", "forceable": 0, "obstacles": obstacles}


def print_preview(live: LiveDeck, chosen: Chosen, language: str = "") -> Preview:
    options = replace(_print_options(chosen), force=True, split=False, flatten=False)  # the last two change no page
    try:
        rendered = live.rendered(options.paper, language)
        rendered = replace(rendered, problems=list(rendered.problems))  # the box and the booklet add theirs
        plan = plan_build(rendered, output_folder(live) / rendered.deck.stem, options)
        is_unchanged = options.compares and plan.is_empty
        made = None if is_unchanged else documents_of(rendered, plan.options, plan.orders, plan.part, plan.documents)
    except DeckError as error:
        return _blocked(live, error)
    runs, documents = made or ({}, {})
    count = ", and ".join(f"{contents(run)} on {counted(len(run.filled), 'sheet')}" for run in runs.values())
    faces, captions = [], []
    for role, (pages, _) in documents.items():
        faces += [page.face for page in pages]
        captions += [f"{sentence(role.replace('-', ' '))}, page {number}" for number in range(1, len(pages) + 1)]
    return {
        "faces": live.pictures.offer(("print", language, options), faces, page=True),
        "captions": captions,
        "count": f"No cards, only the {listed(documents)}" if documents and not runs else count,
        "note": "No card has changed, so there is nothing to print." if is_unchanged else sentence(flip_note(chosen)),
        "forceable": len(_errors(rendered.problems)),
        "obstacles": [],
    }


def export_preview(live: LiveDeck, chosen: Chosen, language: str = "") -> Preview:
    options = options_from(ExportOptions, chosen)
    try:
        rendered = live.rendered(None, language)
        pieces = pieces_to_export(rendered, options)
    except DeckError as error:
        return _blocked(live, error)
    shown, others = pieces[:_SAMPLES], len(pieces) - _SAMPLES
    return {
        "faces": live.pictures.offer(("export", language), (piece.front for piece in shown)),
        "captions": [piece.card.title for piece in shown],
        "count": f"{counted(sum(piece.card.copies for piece in pieces), 'piece')}, {len(pieces):,} different",
        "note": f"These are the first {_SAMPLES}, and {others:,} more follow." if others > 0 else "",
        "forceable": len(_errors(rendered.problems)),
        "obstacles": [],
    }


def writable_output(edit: Transaction, *names: str) -> Path:
    edit.require_writable(folder := output_folder(edit.live).joinpath(*names))
    return folder


def made_in(
    live: LiveDeck, folder: Path, files: Mapping[str, str], lines: Iterable[str], warnings: Sequence[Problem] = ()
) -> Outcome:
    """`files` gives a note for each name."""
    made: Made = {
        "folder": display_path(folder),
        "key": folder.relative_to(output_folder(live)).as_posix(),
        "files": [{"name": name, "note": note} for name, note in files.items()],
        "lines": list(lines),
    }
    return {"made": made, "problems": _entries(live, warnings), "forceable": 0}


def _attempt(live: LiveDeck, make: Callable[[], Outcome], *, is_strict: bool = False) -> Outcome:
    """The deck's own mistakes are listed, each with its link, where a refusal would name only the first."""
    try:
        return make()
    except DeckError as error:
        problems = error.problems if is_strict else _errors(error.problems)
        can_force = not is_strict and all(problem.forceable for problem in problems)
        return {"made": None, "problems": _entries(live, problems), "forceable": len(problems) if can_force else 0}


def build(edit: Transaction, chosen: Chosen, language: str = "") -> Outcome:
    live, options = edit.live, _print_options(chosen)
    folder = writable_output(edit, live.in_language(language).deck.stem)

    def make() -> Outcome:
        rendered = live.rendered(options.paper, language)
        result = build_rendered(replace(rendered, problems=list(rendered.problems)), folder, options)
        files = described_files(result.printout) if result.printout else {}
        new_problems = [problem for problem in result.problems if problem not in rendered.problems]
        return made_in(live, folder, files, summary(result, lists_files=False), new_problems)

    return _attempt(live, make)


def export(edit: Transaction, target: str, chosen: Chosen, language: str = "") -> Outcome:
    live, options = edit.live, options_from(ExportOptions, chosen)
    check_target(target, options)
    folder = writable_output(edit, safe_name(live.in_language(language).deck.stem), target)

    def make() -> Outcome:
        rendered = live.rendered(None, language)
        done = export_rendered(rendered, target, folder, options)
        advice = " ".join(done.advice)
        # A file that the advice names comes first, and the folders of images last.
        names = sorted([*done.written.names, *done.written.kept], key=lambda name: (name not in advice, "/" in name))
        new_problems = [problem for problem in done.problems if problem not in rendered.problems]
        return made_in(live, folder, dict.fromkeys(names, ""), what_next(done), new_problems)

    return _attempt(live, make)


def release_obstacles(live: LiveDeck) -> list[Json]:
    from cardgen.export.release.run import release_problems

    with worded_for(Page(offered=())):
        return _entries(live, release_problems(live.project))


def translation_problems(live: LiveDeck) -> list[Json]:
    """Return those that only the other languages have. The page's state holds the first one's."""
    with worded_for(Page(offered=())):
        _, *others = check_editions(live.project)
        return _entries(live, [problem for edition in others for problem in edition.problems])


def release(edit: Transaction) -> Outcome:
    from cardgen.export.release.run import release_project

    live, folder = edit.live, writable_output(edit, edit.deck.stem)

    def make() -> Outcome:
        with worded_for(Page(offered=())):
            done = release_project(live.project, folder, lambda deck: writable_output(edit, deck.stem))
        lines = [*done.notes, "It holds:", *(f"  {name}" for name in done.names)]
        return made_in(live, folder, {done.path.name: f"{done.size / 1e6:.1f} MB"}, lines)

    return _attempt(live, make, is_strict=True)


def calibrate(edit: Transaction, chosen: Chosen) -> Outcome:
    options = _print_options(chosen)
    paper = options.paper or (edit.deck.paper.name if edit.deck.paper else None)
    path = write_calibration(writable_output(edit), replace(options, paper=paper))
    lines = [
        f"Print it at 100% on thin paper, two-sided, flipping on the {options.flip} edge.",
        f"Hold it up to the light, read X and Y from its second side, and type them under {name_of('offset')}.",
    ]
    return made_in(edit.live, path.parent, {path.name: ""}, lines)


class SavedPrinter(TypedDict):
    printer: str  # its name, as the menu has it


def add_printer(_: Transaction, name: str, chosen: Chosen) -> SavedPrinter:
    _print_options(chosen)  # refuses what no print could use
    path, _saved = save_printer(name, with_printer(values_from(PrintOptions, chosen)))
    return {"printer": path.stem}


def remove_printer(_: Transaction, name: str) -> None:
    delete_printer(name)


ACTIONS = (build, export, release, calibrate, add_printer, remove_printer, remember_print_choices)
QUERIES = (print_form, print_choices, print_preview, export_preview, release_obstacles, translation_problems)
