# The back of the player aid: what happens to a face-down card.
extends: bigfoot/aid-base
vars:
  heading: Face-down cards
  corner_icon: magnifying-glass
  notes: |-
    **Laid:** in its top row, mark the free need that you claim it fits. Below, mark what else it covers if it is a Hoax.
    **A need is free** unless it is met, or marked in a top row.
    **Called out:** a Hoax is Discredited and discarded. Evidence may be turned up at once.
    **Turned up:** a Hoax is Credited and locked. Evidence is locked if it fits. If not, discard it, and any Sighting that it opened.
