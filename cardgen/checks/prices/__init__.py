"""What each card's other numbers and keywords say that it should cost, and which cards another outclasses."""
