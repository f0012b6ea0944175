"""The stages joined: prove a deck, then print it."""
