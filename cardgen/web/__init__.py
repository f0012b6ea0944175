"""The preview and the editor."""
