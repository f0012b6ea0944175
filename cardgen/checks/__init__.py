"""Deck to verdicts: composition checks and exact odds."""
