"""Comparing two decks, or a deck and the record of a print. `diff`, reprints, `pull` and playtests all use this."""
