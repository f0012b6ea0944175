"""What was printed, what has changed since, and what must be printed again."""
