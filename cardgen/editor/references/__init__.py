"""Where a card, a type or a field is named."""
