"""Selectors: the one way to name some of a deck's cards, in `--only`, in wants and in checks."""
