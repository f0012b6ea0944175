"""`cardgen preview`"""

from contextlib import suppress

import click

from cardgen.cli.decks import deck_options
from cardgen.deck.options import DeckOptions


@click.command("preview")
@deck_options
@click.option("--port", type=click.IntRange(0, 65535), help="[default: 8765, or any that is free]")
@click.option("--no-open", is_flag=True, help="Don't open the browser.")
def command(target: str, options: DeckOptions, port: int | None, no_open: bool) -> None:
    """Show the cards in your browser, and follow every save."""
    import asyncio
    import threading
    import webbrowser

    from cardgen.core.problems import display_path
    from cardgen.deck.find import find_deck
    from cardgen.web.live import LiveDeck
    from cardgen.web.server import Server, listen

    path = find_deck(target)
    server = Server(LiveDeck(path, options), path.parent, listen(port))

    def ready() -> None:
        click.echo(f"Previewing {display_path(path)} at {server.address} (Ctrl-C stops it)")
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[server.address], daemon=True).start()

    with suppress(KeyboardInterrupt):
        asyncio.run(server.serve(ready))
