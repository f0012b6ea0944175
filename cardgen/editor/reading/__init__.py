"""How lists and dropped files are read: what the page shows of that, and the answers that it gives."""
