"""What `cardgen stats --price` prints."""

import textwrap
from collections.abc import Iterable

import click

from cardgen.checks.prices.fit import PriceFit
from cardgen.checks.prices.study import PriceStudy
from cardgen.checks.prices.wording import exact, figure, furthest_first
from cardgen.cli.tables import print_table

_WIDTH = 100
_FURTHEST = 6
_MOST_OUTCLASSED = 20
_OTHER_NUMBERS = "If less of a number is better, add --better-low FIELD. If it is no strength, add --leave-out FIELD."


def print_prices(study: PriceStudy, label: str) -> None:
    for fit in study.fits:
        _passage(f"{label}, for the type {fit.type}" if fit.type else label, study.words.findings(fit))
        if fit.holds:
            _print_fit(study, fit, label)
    outclassed = [f"{study.words.outclassed(each)}." for each in study.outclassed[:_MOST_OUTCLASSED]]
    if (more := len(study.outclassed) - _MOST_OUTCLASSED) > 0:
        outclassed.append(f"And {more:,} more, which --json lists.")
    _passage("Outclassed", outclassed or ["No card has another with the same text that is no dearer and better."])
    _passage("Bear in mind", study.words.limits() + [_OTHER_NUMBERS] * bool(study.strengths.numbers))


def _passage(title: str, lines: Iterable[str]) -> None:
    click.echo()
    click.secho(title, bold=True)
    for line in lines:
        click.echo(textwrap.fill(line, _WIDTH, initial_indent="  - ", subsequent_indent="    ", break_on_hyphens=False))


def _print_fit(study: PriceStudy, fit: PriceFit, label: str) -> None:
    weights = [
        [study.words.term(weight.term), figure(weight.value), f"{figure(weight.low)} to {figure(weight.high)}"]
        for weight in fit.weights
    ]
    click.echo()
    print_table(["What", "Adds", "95% range"], weights, right=(1, 2))
    furthest = [
        [study.words.card(price.card)[:40], exact(price.price), figure(price.expected), "*" * price.is_outlier]
        for price in furthest_first(fit)[:_FURTHEST]
    ]
    click.echo()
    print_table(["Furthest from the fit", label, "Usual", ""], furthest, right=(1, 2))
