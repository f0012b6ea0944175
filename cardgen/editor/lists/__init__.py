"""Writing cards into the lists that hold them, whatever their shape."""
