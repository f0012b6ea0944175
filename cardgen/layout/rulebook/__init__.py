"""The rule sheet: Jinja, then Markdown, then rows of text and figures, poured into pages."""

from cardgen.layout.rulebook.sheet import typeset_rulebook

__all__ = ["typeset_rulebook"]
