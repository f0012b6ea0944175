"""Card text to glyph runs: markup, fonts, shaping, line breaking and fitting."""
