"""`cardgen edit`"""

import os
from dataclasses import replace
from pathlib import Path

import click

from cardgen.cli.decks import deck_flags
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.preview import server_options
from cardgen.core.problems import UsageError
from cardgen.deck.options import DeckOptions


@click.command("edit", cls=GroupedCommand)
@click.argument("target", metavar="[DECK]", required=False)
@deck_flags
@server_options
@click.option("--app", is_flag=True, help="Run as an application: once, on your own games, until its last tab closes.")
@click.option("--quit", "quits", is_flag=True, help="End the application, if it is running.")
def command(target: str | None, options: DeckOptions, port: int | None, no_open: bool, app: bool, quits: bool) -> None:
    """Edit cards, templates and rules in your browser, saved to your own files.

    With no DECK, or an empty folder, it helps you to start a game.
    """
    if not (app or quits):
        return _edit(target, options, port, no_open)
    if target or options:
        raise UsageError("--app and --quit take no deck", "open it from the start page, or leave them out")
    from cardgen.web.app.main import quit_app, run_app

    if quits:
        click.echo("The editor has ended." if quit_app() else "The editor is not running as an application.")
    else:
        run_app(port, lambda address: click.echo(f"The editor is at {address}"), open_browser=not no_open)


def _edit(target: str | None, options: DeckOptions, port: int | None, no_open: bool) -> None:
    from cardgen.editor.live import LiveDeck
    from cardgen.editor.opening import opening
    from cardgen.editor.start import Start
    from cardgen.web.editor_server import EditorServer
    from cardgen.web.server import listen

    live, is_empty = LiveDeck(editing=True), bool(target and os.path.isdir(target) and not os.listdir(target))
    if target and not is_empty:
        # It is the first language that is edited; the page shows another.
        opened = opening(target, replace(options, language=None))
        live.open(opened.path, opened.options)
        if opened.note:
            click.echo(opened.note, err=True)
    elif options:
        raise UsageError("these flags say how to read a deck, and none is named", "name it, or leave them out")
    start = Start(Path(target) if target and is_empty else Path(), is_own=is_empty)
    server = EditorServer(live, listen(port), start)
    server.address += f"#language={options.language}" if options.language else ""
    try:
        server.run(lambda: click.echo(f"The editor is at {server.address} (Ctrl-C stops it)"), open_browser=not no_open)
    finally:
        start.close()
