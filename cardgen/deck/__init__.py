"""Files to Deck: YAML, tables and field types. Every value knows its place."""
