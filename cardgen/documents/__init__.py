"""Pages other than cards: the rule sheet, the box, the calibration sheet and reports."""
