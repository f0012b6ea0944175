"""The one way to a deck's files: YAML, JSON and tables, in which every value knows its place."""
