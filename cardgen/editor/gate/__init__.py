"""The one check that every action passes: the deck is read from the new bytes, and compared with what was meant."""
