"""A rendered deck to print files, records and a manifest."""
