"""The editor: the actions that change a deck, and saving them so that nothing is lost."""
