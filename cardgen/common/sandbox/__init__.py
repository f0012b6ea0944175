"""Jinja for files that get passed around: it sees the deck and nothing of Python, and it always ends."""

from cardgen.common.sandbox.allowance import FormulaMistake, LimitMistake, allowance, spend
from cardgen.common.sandbox.blanks import BlankMistake, as_text, is_filled
from cardgen.common.sandbox.formula import Formula, expression, template

__all__ = [
    "BlankMistake",
    "Formula",
    "FormulaMistake",
    "LimitMistake",
    "allowance",
    "as_text",
    "expression",
    "is_filled",
    "spend",
    "template",
]
