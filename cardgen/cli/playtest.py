"""`cardgen playtest`: bots play the deck, or people have played it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click
from click.core import ParameterSource

from cardgen.cli.decks import deck_options, open_deck
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_json, report
from cardgen.core.problems import UsageError, display_path
from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from cardgen.core.paper import Paper
    from cardgen.deck.model import Deck
    from cardgen.playtest.plan import Plan
    from cardgen.playtest.report_parts import Report
    from cardgen.playtest.results import Results

_FOR_BOTS = ("games", "seed", "bots", "versus", "settings", "compare", "sweep", "replay", "engine_file", "cores")
_COUNT = click.IntRange(1)
_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


class _Wanted(NamedTuple):
    """The forms in which the report is asked for."""

    as_json: bool
    pdf: bool
    folder: Path | None
    paper: str | None


@click.command("playtest", cls=GroupedCommand)
@deck_options
@click.option("--players", type=_COUNT, metavar="N", help="How many play: 4, or the nearest that the game allows.")
@click.option("--games", type=click.IntRange(1, 10_000_000), default=1000, metavar="N", help="How many games: 1000.")
@click.option("--seed", type=int, default=1, metavar="N", help="The same seed gives the same games: 1.")
@click.option("--bots", metavar="BOT,...", help="One bot for all seats, or one for each: sensible, random or another.")
@click.option("--versus", metavar="BOT", help="Try one such bot against the others, in each seat in turn.")
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Change one of the engine's settings.")
@click.option("--compare", metavar="OTHER", help="Set another version of the deck beside this one.")
@click.option("--sweep", metavar="NAME=A,B,...", help="Set the games for several values side by side: goal=10,12,15.")
@click.option("--replay", type=_COUNT, metavar="N", help="Tell game N move by move, in place of the report.")
@click.option("--engine", "engine_file", type=_FILE, metavar="FILE.py", help="Play by the rules in this Python file.")
@click.option("--results", type=click.Path(path_type=Path), metavar="FILE", help="Report on the games in this table.")
@click.option("--versions", metavar="A,B", help="Count the results of these versions alone, and compare the last two.")
@click.option("--results-sheet", is_flag=True, help="Write a sheet for results, to fill in at the table.")
@click.option("--cores", type=_COUNT, metavar="N", help="How many cores to use. The results are the same.")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--pdf", is_flag=True, help="Also write the report with charts, as NAME-playtest.pdf.")
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="The PDF's folder: output/NAME.")
@click.option("--paper", metavar="PAPER", help="The PDF's paper: a4, letter or another.")
def command(
    target: str,
    as_json: bool,
    pdf: bool,
    output: Path | None,
    paper: str | None,
    results: Path | None,
    versions: str | None,
    results_sheet: bool,
    **choices: Any,
) -> None:
    """Report a deck's balance, from games that bots play or that people played."""
    wanted = _Wanted(as_json, pdf or bool(output or paper), output, paper)
    if versions and not results:
        raise UsageError("--versions chooses among people's games", "add --results games.csv")
    if not (results or results_sheet):
        _let_bots_play(target, wanted, **choices)
        return
    _refuse_options_for_bots()
    deck = open_deck(target, choices["options"]).original
    page = _paper(deck, paper) if wanted.pdf or results_sheet else None
    if results:
        from cardgen.cli.played_games import print_results

        names = [name.strip() for name in versions.split(",")] if versions else []
        made = print_results(deck, results, names, choices["players"], as_json)
        if page and wanted.pdf:
            _write_report(made, "results", page, wanted)
    if page and results_sheet:
        from cardgen.playtest.people.sheet import sheet_pdf

        path = _write(deck, "results-sheet", sheet_pdf(deck, page, choices["players"]), output)
        click.echo(f"Wrote {display_path(path)}", err=as_json)


def _refuse_options_for_bots() -> None:
    context = click.get_current_context()
    for option in context.command.params:
        if option.name in _FOR_BOTS and context.get_parameter_source(option.name) is ParameterSource.COMMANDLINE:
            hint = "to compare versions, fill in the column Version" if option.name == "compare" else "leave it out"
            raise UsageError(f"{option.opts[0]} is for bots, and these games are played by people", hint)


def _let_bots_play(
    target: str,
    wanted: _Wanted,
    compare: str | None,
    sweep: str | None,
    replay: int | None,
    cores: int | None,
    **choices: Any,
) -> None:
    from cardgen.playtest.replay import replayed, unrepeatable
    from cardgen.playtest.report import make_report
    from cardgen.playtest.results import run_playtest

    if replay and (compare or sweep or wanted.as_json or wanted.pdf):
        hint = "leave out --compare, --sweep, --json and --pdf"
        raise UsageError("--replay tells one game, and makes no report", hint)
    if sweep and compare:
        raise UsageError("--sweep and --compare each make a comparison", "give one of them")
    plans = _plans([target, compare] if compare else [target], **choices)
    swept: list[str] = []
    if sweep is not None:
        from cardgen.playtest.sweep import swept_plans

        by_value = swept_plans(plans[0], sweep)
        swept, plans = list(by_value), list(by_value.values())
    engines = [plan.start_engine() for plan in plans]
    if replay:
        for line in replayed(plans[0], engines[0], replay):
            click.echo(line)
        return
    sheet = _paper(plans[0].deck, wanted.paper) if wanted.pdf else None
    if plans[0].engine_file:
        report(unrepeatable(plans[0], engines[0]))
    versions = [run_playtest(plan, engine, cores) for plan, engine in zip(plans, engines, strict=True)]
    _print_report(versions, swept, wanted.as_json)
    if sheet:
        _write_report(make_report(versions, swept), "playtest", sheet, wanted)


def _plans(targets: list[str], options: DeckOptions, bots: str | None, **choices: Any) -> list[Plan]:
    from cardgen.playtest.plan import make_plan

    names, plans = [name.strip() for name in bots.split(",")] if bots else [], []
    for target in targets:
        plans.append(make_plan(open_deck(target, options).original, bots=names, **choices))
        choices["players"] = plans[0].players
    return plans


def _print_report(versions: list[Results], swept: list[str], as_json: bool) -> None:
    from cardgen.playtest.report import make_report, report_json
    from cardgen.playtest.terminal import report_lines

    if as_json:
        print_json(report_json(versions, swept))
    else:
        click.echo("\n".join(report_lines(make_report(versions, swept))))


def _paper(deck: Deck, given: str | None) -> Paper:
    from cardgen.imposition.paper_choice import paper_for
    from cardgen.playtest.document import check_paper

    return check_paper(paper_for(deck, given))


def _write_report(made: Report, ending: str, paper: Paper, wanted: _Wanted) -> None:
    from cardgen.playtest.document import report_pdf

    path = _write(made.deck, ending, report_pdf(made, paper), wanted.folder)
    click.echo(f"\nWrote {display_path(path)}", err=wanted.as_json)


def _write(deck: Deck, ending: str, pdf: bytes, folder: Path | None) -> Path:
    from cardgen.project.output.ownership import write_output
    from cardgen.project.output.writing import default_folder

    path = (folder or default_folder(deck.folder, deck.stem)) / f"{deck.stem}-{ending}.pdf"
    write_output(path.parent, {path.name: pdf})
    return path
