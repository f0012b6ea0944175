"""Typed text to card text: replacements, keywords, pips and the sentences of effects."""
