"""The print dialog: what would be printed, and making the files in the deck's own `output` folder."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.core.arguments import options_from
from cardgen.core.problems import display_path
from cardgen.core.units import read_length
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import Transaction
from cardgen.export.options import EXPORTING, ExportOptions
from cardgen.export.run import export_rendered
from cardgen.export.targets import TARGETS, check_target
from cardgen.imposition.paper_choice import paper_for
from cardgen.printing.build import build_rendered
from cardgen.printing.calibration import write_calibration
from cardgen.printing.card_sheets import card_sheets
from cardgen.printing.changes.comparison import earlier_print
from cardgen.printing.changes.records import saved_prints
from cardgen.printing.changes.reprint import reprint
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import selected_ids, whole_deck
from cardgen.printing.printers import printer_names, read_printer
from cardgen.printing.summary import summary
from cardgen.project.output.writing import safe_name

_CHOICES = ("paper", "layout", "flip", "marks", "since", "save_print")
_SWITCHES = ("copies_per_rule", "low_ink", "fill_blanks", "changed", "box", "booklet", "force", "split")
_MOST_LINKS = 8


def output_folder(live: LiveDeck) -> Path:
    return live.project.deck.folder / "output"


def _options(chosen: Entry) -> PrintOptions:
    given: dict[str, Any] = read_printer(chosen["printer"]) if chosen.get("printer") else {}
    given |= {name: chosen[name] for name in (*_CHOICES, *_SWITCHES) if chosen.get(name)}
    given |= {"bleed": read_length(chosen["bleed"])} if chosen.get("bleed") else {}
    if chosen.get("right") or chosen.get("down"):
        given["offset"] = read_length(chosen.get("right") or "0"), read_length(chosen.get("down") or "0")
    return PrintOptions(**given, only=(chosen["only"],) if chosen.get("only") else ())


def print_choices(live: LiveDeck) -> Entry:
    deck = live.project.deck
    targets = [
        {"name": name, "help": target.help}
        | {
            "flags": [
                {"name": name, "help": EXPORTING[name].help, "example": EXPORTING[name].kind.metavar}
                for name in target.options
            ]
        }
        for name, target in TARGETS.items()
    ]
    prints = saved_prints(output_folder(live) / deck.stem, deck.stem)
    return {"printers": printer_names(), "prints": prints, "targets": targets, "paper": paper_for(deck, None).name}


def print_preview(live: LiveDeck, chosen: str, language: str = "") -> Entry:
    options, rendered = _options(json.loads(chosen)), live.rendered(None, language)
    deck, folder = rendered.deck, output_folder(live) / rendered.deck.stem
    earlier = earlier_print(rendered, folder, options.since)[0] if options.compares else None
    if earlier and earlier.copies_per_rule:
        options = replace(options, copies_per_rule=True)
    orders = whole_deck(rendered, options.copies_per_rule)
    if earlier:
        orders = reprint(earlier.cards, orders, low_ink=options.low_ink, backs=options.layout != "fronts")[0]
    if options.only:
        ids = selected_ids(rendered, options.only)
        orders = [order for order in orders if order.piece.card.id in ids]
    sheets = card_sheets(rendered, orders, paper_for(deck, options.paper), options) if orders else None
    faces = [page.face for page in sheets.pages] if sheets else []
    return {
        "pages": live.pictures.offer(("print", language, options), faces, page=True),
        "sheets": len(sheets.filled) if sheets else 0,
        "cards": sum(len(order.copies) for order in orders),
    }


def _made(live: LiveDeck, folder: Path, files: Sequence[Path], lines: Sequence[str]) -> Entry:
    names = [path.relative_to(output_folder(live)).as_posix() for path in files]
    return {"folder": display_path(folder), "files": names[:_MOST_LINKS], "count": len(names), "lines": lines}


def _folder(edit: Transaction, *names: str) -> Path:
    edit.require_writable(folder := output_folder(edit.live).joinpath(*names))
    return folder


def build(edit: Transaction, chosen: Entry, language: str = "") -> Entry:
    options = _options(chosen)
    folder = _folder(edit, edit.live.in_language(language).deck.stem)
    result = build_rendered(edit.live.rendered(options.paper, language), folder, options)
    return _made(edit.live, folder, [path for path in result.files if path.suffix != ".json"], list(summary(result)))


def calibrate(edit: Transaction, chosen: Entry) -> Entry:
    options = _options(chosen)
    paper = options.paper or (edit.deck.paper.name if edit.deck.paper else None)
    path = write_calibration(_folder(edit), replace(options, paper=paper))
    lines = [
        f"Print it at 100% on thin paper, two-sided, flipping on the {options.flip} edge.",
        "Hold it up to the light, read X and Y from its second side, and type them here.",
    ]
    return _made(edit.live, path.parent, [path], lines)


def export(edit: Transaction, target: str, settings: Entry, force: bool = False, language: str = "") -> Entry:
    options = options_from(ExportOptions, {name: text for name, text in settings.items() if text} | {"force": force})
    check_target(target, options)
    folder = _folder(edit, safe_name(edit.live.in_language(language).deck.stem), target)
    done = export_rendered(edit.live.rendered(None, language), target, folder, options)
    names = sorted(done.written.names, key=lambda name: "/" in name)
    return _made(edit.live, folder, [folder / name for name in names], done.advice)


def release(edit: Transaction) -> Entry:
    from cardgen.export.release.run import release_project

    done = release_project(edit.live.project, _folder(edit, edit.deck.stem))
    return _made(edit.live, done.path.parent, [done.path], [*done.notes, "It holds:", *(f"  {n}" for n in done.names)])


ACTIONS = (build, calibrate, export, release)
QUERIES = (print_choices, print_preview)
