"""Icons, pictures and SVG drawings, found by name and turned into marks."""
