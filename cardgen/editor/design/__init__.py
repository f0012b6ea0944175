"""The editor's Design view: a card's layers, and the edits to its templates that pointing at them makes."""
