"""The one check that every action passes: the deck is read from the new bytes, and compared with what was meant.

A rename must also keep the verdicts, the mistakes and a sample of the faces. An action that may give any cards, such as
an answer to a doubt or going back to a version, sets `skips_gate`. An undo skips it too, and is checked only if the
files have changed since. The deck that the gate read becomes the live one, so a keystroke is one reading.
"""
