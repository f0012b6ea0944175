"""`cardgen looks`: every ready-made look, on the user's own cards."""

from pathlib import Path

import click

from cardgen.cli.decks import deck_flags, open_deck
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_json
from cardgen.core.problems import display_path
from cardgen.core.words import counted
from cardgen.deck.options import DeckOptions


@click.command("looks", cls=GroupedCommand)
@click.argument("target", metavar="[DECK]", required=False)
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="[default: output/NAME]")
@click.option("--paper", envvar="CARDGEN_PAPER", metavar="SIZE", help="[default: the deck's, or a4]")
@click.option("--json", "as_json", is_flag=True, help="Print the looks and the PDF's path as JSON.")
@deck_flags
def command(target: str | None, output: Path | None, paper: str | None, as_json: bool, options: DeckOptions) -> None:
    """Show each ready-made look on a deck's cards, in a PDF.

    With no DECK it takes the deck in this folder, or else shows the games that `cardgen new --look` starts.
    """
    from cardgen.core.paper import read_paper
    from cardgen.imposition.paper_choice import paper_for
    from cardgen.pdf.document import Page, write_pdf
    from cardgen.project.output.ownership import write_output
    from cardgen.project.output.writing import default_folder
    from cardgen.project.starting.looks import look_samples

    deck = open_deck(target or ".", options) if target or Path("deck.yaml").is_file() else None
    if deck:
        deck.require()
        path = (output or default_folder(deck.folder, deck.stem)) / f"{deck.stem}-looks.pdf"
    else:
        path = (output or Path("output")) / "looks.pdf"
    samples = look_samples(deck, paper_for(deck, paper) if deck else read_paper(paper or "a4"))
    write_output(path.parent, {path.name: write_pdf([Page(each.page) for each in samples], title="Looks")})
    if as_json:
        looks = [{"name": each.name, "summary": each.summary, "misfits": each.misfits} for each in samples]
        print_json({"file": display_path(path), "looks": looks})
        return
    for name, summary, _, misfits in samples:
        lost = f" It can't print {counted(misfits, 'card')} of those shown whole." if misfits else ""
        click.echo(f"{name:<16}{summary}{lost}")
    use = (
        "Choose one with `template: LOOK` in the deck file" if deck else "Start one with `cardgen new NAME --look LOOK`"
    )
    click.echo(f"Wrote {display_path(path)}, with a page for each. {use}.")
