"""`cardgen check`"""

import click

from cardgen.cli.decks import deck_options
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.projects import open_project
from cardgen.cli.reporting import print_json, report
from cardgen.cli.verdicts import print_verdicts
from cardgen.core.problems import DeckError
from cardgen.core.words import counted
from cardgen.deck.options import DeckOptions


@click.command("check", cls=GroupedCommand)
@deck_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(target: str, options: DeckOptions, as_json: bool, strict: bool) -> None:
    """Find everything that build would, and write nothing."""
    from cardgen.deck.cards.counting import counted_pieces
    from cardgen.project.check import CheckResult, check_deck

    try:
        project = open_project(target, options)
        deck, findings = project.deck, check_deck(project, strict=strict)
    except DeckError as error:
        findings = CheckResult(False, [], error.problems)
    if as_json:
        print_json(findings.as_json())
    else:
        print_verdicts(findings.checks)
        report(findings.problems)
        if findings.ok:
            held = sum(verdict.holds for verdict in findings.checks)
            total = len(findings.checks)
            rules = f"{held} of {counted(total, 'check')} {'holds' if total == 1 else 'hold'}"
            rules = rules if total else "no checks declared"
            click.echo(f"{deck.name} is ready to print: {counted_pieces(deck.cards)}, {rules}.")
        elif all(problem.severity == "warning" for problem in findings.problems):
            click.echo("With --strict, warnings are failures. `ignore:` in the deck switches one kind off.", err=True)
    click.get_current_context().exit(0 if findings.ok else 1)
