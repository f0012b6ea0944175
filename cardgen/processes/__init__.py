"""Other processes. `Worker` is the only way to start one, so that none runs a file that came with a deck."""
