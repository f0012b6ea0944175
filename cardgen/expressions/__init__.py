"""Jinja for files that get passed around: it sees the deck and nothing of Python, and it always ends."""

from cardgen.expressions.blanks import BlankMistake, as_text, is_filled
from cardgen.expressions.formula import Formula, expression, has_jinja, template
from cardgen.expressions.metering import FormulaMistake, LimitMistake, budget, spend

__all__ = [
    "BlankMistake",
    "Formula",
    "FormulaMistake",
    "LimitMistake",
    "as_text",
    "budget",
    "expression",
    "has_jinja",
    "is_filled",
    "spend",
    "template",
]
