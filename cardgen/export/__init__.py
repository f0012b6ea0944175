"""Faces to images and packages for shops and virtual tables."""
