"""`cardgen preview`"""

import click

from cardgen.cli.decks import Command, deck_options
from cardgen.cli.flags import GroupedCommand
from cardgen.deck.options import DeckOptions


def server_options(command: Command) -> Command:
    """Add --port and --no-open."""
    command = click.option("--no-open", is_flag=True, help="Don't open the browser.")(command)
    return click.option("--port", type=click.IntRange(0, 65535), help="[default: 8765, or any that is free]")(command)


@click.command("preview", cls=GroupedCommand)
@deck_options
@server_options
def command(target: str, options: DeckOptions, port: int | None, no_open: bool) -> None:
    """Show the cards in your browser, and follow every save."""
    from cardgen.core.problems import display_path
    from cardgen.deck.find import find_deck
    from cardgen.editor.live import LiveDeck
    from cardgen.web.server import Server, listen

    live, path = LiveDeck(editing=False), find_deck(target)
    live.open(path, options)
    server = Server(live, listen(port))
    words = f"Previewing {display_path(path)} at {server.address} (Ctrl-C stops it)"
    server.run(lambda: click.echo(words), open_browser=not no_open)
