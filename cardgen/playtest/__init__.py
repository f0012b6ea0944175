"""Deck to simulated games."""
