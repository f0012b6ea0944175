"""Saving files whole, undoing, and keeping earlier versions."""
