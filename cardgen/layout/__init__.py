"""Card and template to Face: a flat list of shapes, glyph runs and pictures."""
