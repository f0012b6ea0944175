"""The editor's Design view: a card's layers, and the edits to its templates that pointing at them makes.

A layer that is typed in the deck's own files is edited there. An inherited one is edited under `change` in the deck's
own template, so only those with a name are shown, as parts. `layout/template/changes.py` makes those changes as a
template is compiled, so drawing knows nothing of them.
"""
