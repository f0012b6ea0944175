"""What the page can ask the editor to do, by subject."""
