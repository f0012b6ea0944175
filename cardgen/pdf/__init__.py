"""Faces and slots to PDF: card sheets, rule sheet, box and calibration."""
