"""What a designer starts from: starters, looks to try, copies of decks, and schemas."""
