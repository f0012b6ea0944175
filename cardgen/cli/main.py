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
from cardgen.core.problems import DeckError, Mistake, Problem, UsageError, display_path
from cardgen.core.progress import show_progress
from cardgen.core.words import closest

# Each is a module here with a `command`. They import the stages only when they run, so that --help is instant.
COMMANDS = (
    "build",
    "check",
    "list",
    "new",
    "pull",
    "looks",
    "edit",
    "preview",
    "odds",
    "stats",
    "playtest",
    "diff",
    "translate",
    "export",
    "release",
    "calibrate",
    "icons",
    "schema",
)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            near = closest(cmd_name, COMMANDS)
            ctx.fail(f"No such command '{cmd_name}'." + (f" Did you mean '{near}'?" if near else ""))
        command: click.Command = importlib.import_module(f"cardgen.cli.{cmd_name}").command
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


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # A build makes millions of small objects and frees almost none, so frequent collections only cost time.
    gc.set_threshold(200_000, 50, 100)
    try:
        cli(prog_name="cardgen")
    finally:
        gc.freeze()  # or Python would sweep them all once more as it exits
