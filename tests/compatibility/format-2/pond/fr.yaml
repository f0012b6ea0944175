# Pond, in fr. Write each translation after its colon, in quotes if it holds ": " or starts with a sign.
# Keep whatever is in {{ }} or between colons, such as :sword:. What is left blank prints in the first language.

# Pond
name:

effects:
  # Draw {{ n | words | plural("card") }}.
  draw:

fields:
  effect:
    # Then
    label:

keywords:   # write each as the cards spell it, with its reminder
  # Flying: Only fliers eat CARDNAME.
  # Ward: Pay {{ n }} more.

phrases:
  board:
  hero:
  shield:
  land:
  moon:
  beast:
  Pond:

cards:
  frog:
    # Frog
    title:
    # Say "hop" to CARDNAME at <place>the mill</place>.
    text:
  heron:
    # Heron
    title:
    # Flying, Ward 2
    # - Deal <fire>3</fire>.
    # - Gain :shield=3:.
    text:
  pike:
    # Pike
    title:
    # Eat a frog.
    text:
  waxing:
    # Waxing
    title:
  waning:
    # Waning
    title:
  reeds:
    # Reeds
    title:
  guard:
    # Guard
    title:
  newt:
    # Newt
    title:
  bank:
    # Bank
    title:
