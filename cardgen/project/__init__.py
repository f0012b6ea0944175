"""An open deck: rendering it, checking it, and the caches and workers that serve it."""
