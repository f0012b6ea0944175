"""Cards as JSON."""

from typing import Any

from cardgen.core.values import Flag
from cardgen.deck.model import Card


def card_as_json(card: Card) -> dict[str, Any]:
    return {"id": card.id, "type": card.type, "pile": card.pile, "copies": card.copies, "fields": as_json(card.fields)}


def as_json(value: Any) -> Any:
    """A reference becomes its id. A number or flag stays one only if JSON would print it as it was typed."""
    if isinstance(value, Card):
        return value.id
    if isinstance(value, dict):
        return {key: as_json(entry) for key, entry in value.items()}
    if isinstance(value, list):
        return [as_json(item) for item in value]
    if isinstance(value, int | float):
        number = int(value) if isinstance(value, int) else float(value)
        return number if repr(number) == str(value) else str(value)
    if isinstance(value, Flag):
        return bool(value) if value in ("true", "false") else str(value)
    return value
