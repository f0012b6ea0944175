"""The checks that a whole deck gets unasked, across its cards."""
