"""Spreadsheet formats, each read into Worksheets."""
