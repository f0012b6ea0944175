"""Making and changing marks: shapes, text, shadows, bleed and low ink."""
