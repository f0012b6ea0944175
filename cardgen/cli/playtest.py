"""`cardgen playtest`: bots play the deck."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.decks import deck_argument
from cardgen.cli.reporting import print_json, report

if TYPE_CHECKING:
    from cardgen.deck.model import Deck


@click.command("playtest")
@deck_argument
@click.option("--players", type=click.IntRange(1), metavar="N", help="How many play.  [default: 4, or the nearest]")
@click.option(
    "--games", type=click.IntRange(1, 10_000_000), default=1000, show_default=True, metavar="N", help="How many games."
)
@click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="The same seed gives the same games.")
@click.option("--bots", metavar="BOT,...", help="One bot for all seats, or one for each.  [default: sensible]")
@click.option("--versus", metavar="BOT", help="Try one such bot against the others, in each seat in turn.")
@click.option("--set", "settings", multiple=True, metavar="NAME=VALUE", help="Change a setting of the engine.")
@click.option("--replay", "number", type=click.IntRange(1), metavar="N", help="Tell game N move by move.")
@click.option(
    "--engine",
    "engine_file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE.py",
    help="Run your own engine.",
)
@click.option("--cores", type=click.IntRange(1), metavar="N", help="How many cores to use.  [default: all that help]")
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
def command(deck: Deck, bots: str | None, number: int | None, cores: int | None, as_json: bool, **choices: Any) -> None:
    """Let bots play the deck, and report its balance."""
    from cardgen.playtest.plan import make_plan
    from cardgen.playtest.replay import replay, unrepeatable
    from cardgen.playtest.results import run_playtest

    plan = make_plan(deck, bots=[name.strip() for name in bots.split(",")] if bots else [], **choices)
    engine = plan.start_engine()
    if number:
        for line in replay(plan, engine, number):
            click.echo(line)
        return
    print_json(run_playtest(plan, engine, cores).as_json())
