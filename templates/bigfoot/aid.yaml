# The front of the player aid: a turn.
extends: bigfoot/aid-base
vars:
  heading: Your turn
  notes: |-
    **1. Draw** {{ values.draw | plural('card') }}.
    **2. Take one action:** open a Sighting, add a card to one, play a Lead, call out, discard a card, or pass.
    **3. Keep count.** {% if values.wait == 2 -%}
    Put your sideways cards face up. Rotate your other face-down ones sideways.
    {%- else -%}
    Turn up your cards that have waited {{ values.wait | plural('turn') }}.
    {%- endif %} Leave alone a card that you laid this turn.
    **A Sighting is proven** when every need is met and no card beside it is face down.
    **{{ values.goal | plural('point') }} win.**
