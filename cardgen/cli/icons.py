"""`cardgen icons`: find bundled icons, and draw them on a sheet."""

from pathlib import Path

import click

from cardgen.cli.reporting import print_json
from cardgen.core.problems import UsageError, display_path
from cardgen.core.words import counted, listed


@click.command("icons")
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
@click.option("--sheet", type=click.Path(path_type=Path), metavar="FILE.pdf", help="Draw them, with names and credits.")
@click.option("--paper", envvar="CARDGEN_PAPER", default="a4", metavar="SIZE", help="The sheet's paper.  [default: a4]")
@click.option("--json", "as_json", is_flag=True, help="Print each icon's name and authors as JSON.")
def command(words: tuple[str, ...], sheet: Path | None, paper: str, as_json: bool) -> None:
    """Find bundled icons by the English words in their names.

    Use one as a card's picture with `art: NAME`, or inside its text as :NAME:.
    """
    from cardgen.images.icon_search import find_icons
    from cardgen.images.icons import icon_authors

    if sheet and sheet.suffix.lower() != ".pdf":
        raise UsageError(f'--sheet needs the name of a PDF to write, not "{sheet}"', "try --sheet icons.pdf")
    names = find_icons(words)
    if sheet and names:
        _draw(names, sheet, paper)
    if as_json:
        print_json([{"name": name, "authors": icon_authors([name])} for name in names])
    elif names:
        click.echo("\n".join(names))
    if not names:
        asked = listed((f'"{word}"' for word in words), "or")
        unwritten = ", so no sheet was written" if sheet else ""
        click.echo(f"No icon fits {asked}{unwritten}. Try a plain English noun, like sword or tree.", err=True)
    elif sheet:
        click.echo(f"Drew {counted(len(names), 'icon')} in {display_path(sheet)}", err=True)
    elif not as_json:
        click.echo(f"{counted(len(names), 'icon')}. Add --sheet icons.pdf to see the pictures.", err=True)


def _draw(names: list[str], sheet: Path, paper: str) -> None:
    from cardgen.core.paper import read_paper
    from cardgen.documents.icon_sheet import icon_sheets
    from cardgen.pdf.document import Page, write_pdf
    from cardgen.project.output.ownership import write_output

    pages = [Page(face) for face in icon_sheets(names, read_paper(paper))]
    write_output(sheet.parent, {sheet.name: write_pdf(pages, title="Icons")})
