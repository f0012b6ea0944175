"""Templates: YAML layers, compiled once and drawn for each card."""
