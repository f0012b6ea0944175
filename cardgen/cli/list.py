"""`cardgen list`: the decks, or one deck's cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

import click

from cardgen.cli.decks import deck_flags, open_deck
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_json, report
from cardgen.cli.tables import print_table
from cardgen.core.problems import DeckError, Mistake, UsageError, display_path
from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from cardgen.deck.model import Deck


@click.command("list", cls=GroupedCommand)
@click.argument("target", metavar="[DECK]", required=False)
@deck_flags
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every field.")
def command(target: str | None, options: DeckOptions, as_json: bool) -> None:
    """List the decks, or one deck's cards."""
    if target is None:
        if options:
            raise UsageError("these flags need a table or a deck", "name it, as in cardgen list cards.xlsx")
        _list_decks(as_json)
        return
    deck = open_deck(target, options)
    deck.require()
    report(deck.problems)
    if as_json:
        from cardgen.deck.cards.listing import card_as_json

        print_json([card_as_json(card) for card in deck.cards])
    else:
        _list_cards(deck)


def _list_decks(as_json: bool) -> None:
    from cardgen.deck.find import known_decks
    from cardgen.deck.load import load_deck

    found = []
    for name, path in known_decks().items():
        title, cards = None, None
        try:
            deck = load_deck(path)
            title = deck.name
            deck.require()
            cards = sum(card.copies for card in deck.cards)
        except (DeckError, Mistake):
            pass  # one broken deck must not hide the others
        found.append({"deck": name, "name": title, "cards": cards, "path": display_path(path)})
    if as_json:
        print_json(found)
        return
    rows = [[each["deck"], "errors" if each["cards"] is None else each["cards"], each["name"] or ""] for each in found]
    print_table(["DECK", "CARDS", "NAME"], rows)


def _list_cards(deck: Deck) -> None:
    from cardgen.deck.cards.counting import counted_pieces

    rows = [
        [card.id, card.type, card.pile, card.copies, card.fields.get("title", card.fields.get("text", ""))]
        for card in deck.cards
    ]
    print_table(["ID", "TYPE", "PILE", "COPIES", "TITLE"], rows)
    different = sum(card.copies > 0 for card in deck.cards)
    click.echo(f"\n{deck.name}: {counted_pieces(deck.cards)}, {different:,} different.")
