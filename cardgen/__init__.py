"""Print-and-play cards from plain files."""
