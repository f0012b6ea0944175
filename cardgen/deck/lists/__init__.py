"""Worksheets to cards: finding the header, and what each column is for."""
