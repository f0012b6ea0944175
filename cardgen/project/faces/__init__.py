"""Laying out a deck's cards once, and again only after a change that touches them."""
