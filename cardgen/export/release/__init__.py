"""One zip to publish, with everything that a stranger needs to print the game."""
