"""`cardgen schema`: JSON Schema, for editors to complete and underline with."""

import click

from cardgen.cli.reporting import print_json


@click.command("schema")
@click.argument("kind", type=click.Choice(["deck", "cards", "template", "translation"]), default="deck")
def command(kind: str) -> None:
    """Print a JSON Schema, for editors.

    It describes a deck (the default), a list of cards, a template or a translator's file.
    """
    from cardgen.project.starting.schemas import schema_for

    print_json(schema_for(kind))
