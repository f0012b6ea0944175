"""Where a card, a type or a field is named.

The index is made from what each `Key` `names`, from the selectors' grammar, and from Jinja's parse tree.
"""
