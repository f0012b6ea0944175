"""The keys of a deck file. Each definition both reads a key and makes its JSON Schema."""
