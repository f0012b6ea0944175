"""Spreadsheets to cards: each format is read into Sheets, and one set of rules reads those."""
