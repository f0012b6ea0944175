"""Where layers lie: their boxes, rows and columns, and the room that a text wraps in."""
