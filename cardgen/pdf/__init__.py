"""Faces to PDF files and to pixels."""
