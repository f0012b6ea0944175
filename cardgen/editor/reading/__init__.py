"""How lists and dropped files are read: what the page shows of that, and the answers that it gives.

A mark on a list's grid becomes keys beside its `file`, with an entry for each sheet that differs. Until a dropped list
has a deck file, its entries are in `DeckOptions`. For pages of finished cards the page does the grid's arithmetic, and
sends all that it shows as options.
"""
