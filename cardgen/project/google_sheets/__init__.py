"""Local copies of the Google Sheets that a deck's lists come from."""
