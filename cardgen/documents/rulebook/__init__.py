"""The rule sheet: Jinja, then Markdown, then text and figures for the page flow."""
