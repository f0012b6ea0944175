"""Variants and translations: a deck that extends another, or that has several languages."""
