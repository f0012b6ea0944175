"""Sources to a Deck: its types, fields and cards."""
