"""The names and functions that a template's formulas can use."""
