"""Writing output safely: whole files, one writer, and never over a user's own."""
