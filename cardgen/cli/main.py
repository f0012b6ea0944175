"""The `cardgen` command: finds a subcommand, and turns every failure into a message and an exit status."""

import gc
import importlib
import io
import os
import sys
from pathlib import Path
from typing import Any

import click

from cardgen.cli.doubts import ending, print_ending
from cardgen.cli.reporting import report
from cardgen.core.call_stack import with_large_stack
from cardgen.core.problems import DeckError, Mistake, Problem, UsageError, display_path
from cardgen.core.progress import show_progress
from cardgen.core.words import closest

# Each is a module here with a `command`. Its summary stands here, so that --help imports none of them.
COMMANDS = {
    "build": "Check a deck, then write its cards and rule sheet as PDFs.",
    "check": "Find everything that build would, and write nothing.",
    "list": "List the decks, or one deck's cards.",
    "new": "Start a deck in a new folder.",
    "pull": "Fetch a deck's lists from Google Sheets.",
    "looks": "Show each ready-made look on a deck's cards, in a PDF.",
    "edit": "Edit cards, templates and rules in your browser.",
    "shortcut": "Add a launcher for the editor to your computer's menu.",
    "preview": "Show the cards in your browser, and follow every save.",
    "odds": "Work out the exact chance that a hand holds what you want.",
    "stats": "Show a deck's make-up: curves, totals and averages.",
    "playtest": "Let bots play the deck, and report its balance.",
    "diff": "Say what changed between two decks, or since a print.",
    "translate": "Write a file for a translator.",
    "export": "Make images and packages for shops and virtual tables.",
    "release": "Write one zip to publish, once the deck passes check --strict.",
    "calibrate": "Measure how far your printer moves the backs.",
    "icons": "Find bundled icons by the English words in their names.",
    "schema": "Print a JSON Schema, for editors.",
}


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            near = closest(cmd_name, COMMANDS)
            ctx.fail(f"No such command '{cmd_name}'." + (f" Did you mean '{near}'?" if near else ""))
        command: click.Command = importlib.import_module(f"cardgen.cli.{cmd_name}").command
        ending().can_force = any("--force" in param.opts for param in command.params)
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = ending()
        end.words = tuple(args)
        ctx.call_on_close(lambda: print_ending(end))
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except DeckError as error:
            report(error.problems)
            ctx.exit(1)
        except Mistake as mistake:
            report([mistake.at(None)])
            ctx.exit(2 if isinstance(mistake, UsageError) else 1)
        except BrokenPipeError:
            raise  # click ends quietly when a pager closes
        except OSError as error:
            where = (
                f"{display_path(Path(os.fsdecode(error.filename)))}: "
                if isinstance(error.filename, str | bytes)
                else ""
            )
            report([Problem(f"{where}{error.strerror or error}", code="system-error")])
            ctx.exit(1)
        except KeyboardInterrupt:
            click.echo("Interrupted. The earlier output is as it was.", err=True)
            ctx.exit(130)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="cardgen")
def cli() -> None:
    """Turn a deck in YAML or a spreadsheet into cards that are ready to cut.

    Start with `cardgen edit` in your browser, `cardgen list` for the bundled games, or `cardgen new NAME`.
    """
    show_progress()


@with_large_stack
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # Windows gives a pipe its code page
    # A build makes millions of small objects and frees almost none, so frequent collections only cost time.
    gc.set_threshold(200_000, 50, 100)
    try:
        cli(prog_name="cardgen")
    finally:
        gc.freeze()  # or Python would sweep them all once more as it exits
