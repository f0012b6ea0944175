"""`cardgen translate`"""

import os
from dataclasses import replace
from pathlib import Path

import click

from cardgen.cli.decks import deck_options, open_deck
from cardgen.cli.flags import GroupedCommand
from cardgen.core import bundled
from cardgen.core.problems import UsageError, display_path
from cardgen.core.words import counted
from cardgen.deck.options import DeckOptions
from cardgen.sources.kinds import TABLE_ENDINGS


@click.command("translate", cls=GroupedCommand)
@deck_options
@click.argument("code")
@click.option("--table", is_flag=True, help="Write a CSV for a spreadsheet, as a FILE that ends in .csv does.")
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), metavar="FILE", help="[default: CODE.yaml, by the deck]"
)
def command(target: str, options: DeckOptions, code: str, table: bool, output: Path | None) -> None:
    """Write a file for a translator.

    It has a blank for each text that the deck lacks in the language CODE, such as de.
    """
    from cardgen.deck.editions.translation_table import translator_s_table
    from cardgen.project.output.writing import write_files
    from cardgen.project.translating import named_translation, texts_to_translate, translator_s_file

    if output and output.suffix.lower() != ".csv" and (table or output.suffix.lower() in TABLE_ENDINGS):
        raise UsageError("a translator's table is written as CSV", f"name it {output.with_suffix('.csv').name}")
    table = table or bool(output and output.suffix.lower() == ".csv")
    deck = open_deck(target, replace(options, language=code))
    deck.require()
    if not deck.untranslated:
        raise UsageError(f"{code} is the deck's first language", f"name another, from languages: [{code}, ...]")
    texts = texts_to_translate(deck)
    if any(path != ("name",) for path in texts):
        folder = Path() if deck.folder.is_relative_to(bundled.DECKS) else deck.folder
        path = output or folder / f"{deck.language}.{'csv' if table else 'yaml'}"
        if os.path.lexists(path):
            hint = (
                "write what is missing to another file with -o, and add its entries to this one once it is translated"
            )
            raise UsageError(f"{display_path(path)} already exists, and is left as it is", hint)
        write_files(path.parent, {path.name: (translator_s_table if table else translator_s_file)(deck, texts)})
        click.echo(f"Wrote {display_path(path)}, with {counted(len(texts), 'text')} to translate.")
        if table:
            click.echo("Translations go in its third column. Keep the keys, and what is in {{ }} or between colons.")
        if named := named_translation(deck):
            click.echo(f"Once it is translated, add its entries to {named}, which holds the rest.")
        else:
            click.echo(f"Name it in the deck: translations: {{{deck.language}: {deck.sources.name_of(path)}}}")
    else:
        click.echo(f"No text of the cards lacks a translation into {deck.language}.")
    for gap in (gap for gap in deck.gaps if not gap.path):
        click.echo(f"For {gap.what}, {gap.cure}.")
