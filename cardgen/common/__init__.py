"""What every stage needs: problems, lengths, the Jinja sandbox, safe writing and progress."""
