"""Written entries to Cards: their fields, ids, series and formulas, and where each value is written."""
