"""One module for each kind of layer. `table.py` lists them."""
