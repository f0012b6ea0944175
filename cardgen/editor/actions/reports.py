"""Reports on the game: what has changed since a print or from another game, and how the bots fare."""

from collections.abc import Iterable
from typing import TypedDict

from cardgen.core.paper import Paper
from cardgen.core.problems import Mistake, UsageError
from cardgen.deck.comparison.diff import Diff
from cardgen.deck.model import Deck
from cardgen.deck.options import NO_OPTIONS
from cardgen.editor.actions.printing import Outcome, made_in, output_folder, writable_output
from cardgen.editor.live import LiveDeck
from cardgen.editor.opening import opening
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.imposition.paper_choice import paper_for
from cardgen.playtest.document import NARROWEST, report_pages, report_pdf
from cardgen.playtest.loader import find_engine
from cardgen.playtest.plan import make_plan
from cardgen.playtest.report import make_report
from cardgen.playtest.results import run_playtest
from cardgen.printing.changes.comparison import Comparison, compare_decks, compare_with_print
from cardgen.printing.changes.records import record_path, saved_prints
from cardgen.printing.changes.wording import headline, limits_of_record, sections
from cardgen.printing.options import check_name
from cardgen.project.output.ownership import write_output
from cardgen.project.project import Project
from cardgen.sources.files import absolute

MOST_GAMES = 10_000  # the editor does nothing else meanwhile


class Changes(TypedDict):
    headline: str
    sections: list[tuple[str, list[str]]]  # headings, with their lines
    notes: list[str]


class Compared(Changes):
    pages: list[Json]  # with each card before and after


class Baselines(TypedDict):
    """What the game can be compared with."""

    isPrinted: bool
    prints: list[str]  # that were saved under names
    base: str  # the path of the deck that it extends


class BotChoices(TypedDict):
    players: list[int]
    usual: int  # of those
    bots: list[str]  # the usual one first


class Played(Outcome):
    pages: list[Json]
    findings: list[tuple[str, list[str]]]  # headings, with their lines


def changes_in(diff: Diff, notes: Iterable[str]) -> Changes:
    words = headline(diff)
    return {"headline": f"{words[0].upper()}{words[1:]}.", "sections": list(sections(diff)), "notes": list(notes)}


def baselines(live: LiveDeck) -> Baselines:
    deck = live.project.deck
    folder, bases = output_folder(live) / deck.stem, deck.sources.base_files
    return {
        "isPrinted": record_path(folder, deck.stem).is_file(),
        "prints": saved_prints(folder, deck.stem),
        "base": str(absolute(bases[0])) if bases else "",
    }


def _other(path: str) -> Project:
    return Project.open(opening(path, NO_OPTIONS).path)


def _comparison(live: LiveDeck, since: str, other: str) -> Comparison:
    new = live.rendered()
    if other:
        return compare_decks(_other(other).render(), new)
    if since:
        check_name("since", since)
    return compare_with_print(new, output_folder(live) / new.deck.stem, since or None)


def comparison(live: LiveDeck, since: str = "", other: str = "") -> Compared:
    """Compare with the game at the path `other`, or else with the print called `since`, or else with the last one."""
    found, deck = _comparison(live, since, other), live.project.deck
    pages = [] if found.diff.is_empty else found.pages(report_paper(deck))
    changes = changes_in(found.diff, limits_of_record(found.diff, deck))
    return {**changes, "pages": live.pictures.offer(("comparison", since, other), pages, page=True)}


def save_comparison(edit: Transaction, since: str = "", other: str = "") -> Outcome:
    folder, name = writable_output(edit, edit.deck.stem), f"{edit.deck.stem}-diff.pdf"
    write_output(folder, {name: _comparison(edit.live, since, other).pdf(report_paper(edit.deck))})
    return made_in(edit.live, folder, {name: ""}, [])


def report_paper(deck: Deck) -> Paper:
    """A game may be printed on paper that is too small for a report."""
    paper = paper_for(deck, None)
    return paper if min(paper.width, paper.height) >= NARROWEST else paper_for(deck, "a4")


def bot_choices(live: LiveDeck) -> BotChoices:
    deck = live.project.deck
    plan, engine = make_plan(deck), find_engine(deck, None)
    counts = [count for count in engine.player_counts if not deck.players or count in deck.players]
    return {"players": counts, "usual": plan.players, "bots": list(dict.fromkeys([plan.bots[0], *engine.bots]))}


def playtest(edit: Transaction, players: int, games: int, bot: str, other: str = "") -> Played:
    """With `other`, that game is played too, and this one is set beside it."""
    live, deck = edit.live, edit.deck
    if not 1 <= games <= MOST_GAMES:
        raise UsageError(f"the bots play from 1 to {MOST_GAMES:,} games here", "choose such a number")
    folder, name = writable_output(edit, deck.stem), f"{deck.stem}-playtest.pdf"
    decks = [_other(other).deck, deck] if other else [deck]
    if len({each.engine and each.engine.name for each in decks}) > 1:
        raise Mistake(f"{decks[0].name} is not played by the same rules", "choose another game", code="no-engine")
    plans = [make_plan(each, players=players, games=games, bots=[bot]) for each in decks]
    report, paper = make_report([run_playtest(plan) for plan in plans]), report_paper(deck)
    write_output(folder, {name: report_pdf(report, paper)})
    pages = live.pictures.offer("playtest", report_pages(report, paper), page=True)
    findings = [(passage.title, passage.lines) for passage in report.findings]
    return {**made_in(live, folder, {name: ""}, []), "pages": pages, "findings": findings}


ACTIONS = (save_comparison, playtest)
QUERIES = (baselines, comparison, bot_choices)
